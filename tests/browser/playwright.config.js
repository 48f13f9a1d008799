import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: process.env.CHROME_PATH },
    viewport: { width: 1440, height: 860 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});

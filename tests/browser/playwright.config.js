import { defineConfig } from "@playwright/test";
import { systemBrowser } from "../../scripts/browser.mjs";

export default defineConfig({
  outputDir: "../../build/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // On two busy cores a browser can stall. A test that passes only then is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: { viewport: { width: 1440, height: 860 }, locale: "en-US" },
  // Chromium runs every test, and the others those that are tagged. See `tab.js`.
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: systemBrowser("chromium"),
          // With no graphics card, it would set up a slow imitation of one.
          args: ["--disable-gpu", "--disable-software-rasterizer"],
        },
        permissions: ["clipboard-read", "clipboard-write"],
      },
    },
    { name: "firefox", grep: /@everywhere/, use: { browserName: "firefox" } },
    { name: "webkit", grep: /@everywhere/, use: { browserName: "webkit" } },
  ],
});

// What `npm pack` makes, installed outside the checkout and used as its users would.
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import spawn from "cross-spawn";
import { publint } from "publint";
import { build, createLogger, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { systemBrowser } from "../../scripts/browser.mjs";
import { addressOf, outcomeOf, root, startCommand } from "./command-line.js";

// Vite needs the real path, and a temporary folder's is a short name on Windows and a link on macOS.
const app = realpathSync.native(mkdtempSync(join(tmpdir(), "gridwave-app-")));
const installed = join(app, "node_modules/gridwave");

async function run(program, args, options) {
  const child = spawn(program, args, { cwd: app, ...options });
  const { status, stdout, stderr } = await outcomeOf(child);
  if (status !== 0) throw new Error(stdout + stderr);
  return stdout.trim();
}

/** With nothing on PATH, so with no toolchain. */
const node = (...args) => run(process.execPath, args, { env: { PATH: "" } });

beforeAll(async () => {
  const tarball = await run(
    "npm",
    ["pack", "--ignore-scripts", "--silent", "--pack-destination", app],
    { cwd: root },
  );
  cpSync(join(root, "tests/js/consumer"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  await run("npm", ["install", "--offline", "--no-audit", "--prefix", app, `./${tarball}`]);
});
afterAll(() => rmSync(app, { recursive: true }));

test("it passes publint, and brings no other package", async () => {
  expect((await publint({ pkgDir: installed, pack: false, level: "warning" })).messages).toEqual(
    [],
  );
  expect(readdirSync(join(app, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
    "gridwave",
  ]);
});

test("Node runs the library, and importing the element there does nothing", async () => {
  const script = `
    import * as library from "gridwave";
    import "gridwave/element";
    console.log(Object.keys(library).join(), (await library.solve("boj-2206", "00110/10010")).output);`;
  expect(await node("--input-type=module", "--eval", script)).toBe(
    "GridError,answer,parse,parseAll,problems,solve 6",
  );
});

test("the command solves, and serves the site that came with it", async () => {
  const command = join(app, "node_modules/.bin/gridwave");
  writeFileSync(join(app, "grid.txt"), "101/010/101");
  expect(await run(command, ["solve", "boj-16946", "grid.txt"])).toBe("303\n050\n303");
  const address = await addressOf(startCommand(["--port", "0"], join(installed, "dist/cli.js")));
  for (const file of ["", "embed.html", "offline.html", "gridwave.js"]) {
    expect((await fetch(address + file, { method: "HEAD" })).status, file).toBe(200);
  }
});

test("the licences name every package that the source imports", () => {
  const names = readdirSync(join(root, "web"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(root, "web", file), "utf8"))
    .flatMap((source) => [
      ...source.matchAll(/^import .* from "(?!node:)((?:@[^/]+\/)?\w[^"/]*)/gm),
    ])
    .map(([, name]) => name);
  expect(names).toContain("sirv");
  const licences = [
    join(installed, "dist/site/licences.txt"),
    join(root, "dist/site/runtimes/licences.txt"),
  ]
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  expect(names.filter((name) => !licences.includes(`==== ${name} ====`))).toEqual([]);
});

test.each(["nodenext", "preserve"])("its types check with --module %s", async (module) => {
  const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
  expect(await run(join(root, "node_modules/.bin/tsc"), [...flags, "app.ts"])).toBe("");
});

test("a Vite app builds with no warning but of size, and runs the library and the element", async () => {
  const customLogger = createLogger("warn");
  // The element is one file, with every family in it, and so past Vite's advice of 500 kB.
  const sized = { chunkSizeWarningLimit: 1350 };
  await build({ root: app, configFile: false, logLevel: "warn", customLogger, build: sized });
  expect(customLogger.hasWarned).toBe(false);

  const server = await preview({
    root: app,
    configFile: false,
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: systemBrowser("chromium") });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  expect(await page.locator("body > output:not(:empty)").textContent()).toBe("7 house 6 6 option");
  // The worker's script is a function's source, which must survive being bundled again.
  expect(page.workers()).toHaveLength(1);
});

// The line that the page shows, run as its reader would run it: in a shell, with only Node.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { checkCommand } from "../../web/page/playground/check-command.ts";
import { serveSite, siteFolder } from "../browser/servers.js";
import { outcomeOf } from "./command-line.js";

const { address, close } = await serveSite();
afterAll(close);

test("the page's line fetches the command from the site, and links back to it", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "gridwave-npx-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "mine.js"), 'console.log("none");');
  const line = await checkCommand("boj-2206", "javascript", `${address}index.html?x#p=boj-2178`);
  // An enclosing npm hands down its own settings.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_cache: join(cwd, "cache"),
    npm_config_registry: address,
  };
  const { status, stdout, stderr } = await outcomeOf(spawn(line, { cwd, env, shell: true }));
  expect(status, stderr).toBe(1);
  expect(stdout).toContain("Wrong answer");
  expect(stdout).toContain(`${address}#p=boj-2206&g=`);
});

test("the tarball is under 2 MB, so it holds no language's runtime", () => {
  expect(statSync(join(siteFolder, "gridwave.tgz")).size).toBeLessThan(2e6);
});

test("a copy with no tarball names the installed command", async () => {
  for (const page of [`${address}assets/`, "file:///home/offline.html"]) {
    expect(await checkCommand("boj-2206", "java", page)).toBe("gridwave check boj-2206 Main.java");
  }
});

test("nothing in the site's address reaches the shell as syntax", async () => {
  vi.stubGlobal("fetch", async () => new Response());
  onTestFinished(() => vi.unstubAllGlobals());
  expect(await checkCommand("boj-2206", "c", "https://example.org/a b;$(c)&'/")).toContain(
    " https://example.org/a%20b%3B%24%28c%29%26%27/gridwave.tgz ",
  );
});

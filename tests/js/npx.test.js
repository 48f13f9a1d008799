// The line that the page shows, run as its reader would run it: in a shell, with only Node.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json";
import { checkCommand, oldestVersions } from "../../web/my-code/ui/check-command.ts";
import { serveSite, siteFolder } from "../browser/servers.js";
import { outcomeOf } from "./command-line.js";

const { address, close } = await serveSite();
afterAll(close);

test("the page's line fetches the command from the site, speaks its language and links back to it", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "gridwave-npx-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "mine.js"), 'console.log("none");');
  const line = await checkCommand("boj-2206", "mine.js", "ko", `${address}index.html?x#p=boj-2178`);
  // An enclosing npm hands down its own settings.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_cache: join(cwd, "cache"),
    npm_config_registry: address,
  };
  const { status, stdout, stderr } = await outcomeOf(spawn(line, { cwd, env, shell: true }));
  expect(status, stderr).toBe(1);
  expect(stdout).toContain("틀렸습니다");
  expect(stdout).toContain(`${address}#p=boj-2206&g=`);
});

test("the page's line names the content of gridwave.tgz, since npx keeps what an address gave", async () => {
  const [named] = (await checkCommand("boj-2206", "mine.c", "en", address)).match(/\S+\.tgz/);
  const packed = readFileSync(join(siteFolder, "gridwave.tgz"));
  const digest = createHash("sha256").update(packed).digest("hex").slice(0, 10);
  expect(named).toBe(`${address}gridwave-${digest}.tgz`);
  expect(packed.equals(Buffer.from(await (await fetch(named)).arrayBuffer()))).toBe(true);
});

test("the tarball is under 3 MB, so it holds no language's runtime", () => {
  expect(statSync(join(siteFolder, "gridwave.tgz")).size).toBeLessThan(3e6);
});

test("a copy with no tarball names the installed command", async () => {
  for (const page of [`${address}assets/`, "file:///home/offline.html"]) {
    const line = await checkCommand("boj-2206", "Main.java", "en", page);
    expect(line).toBe("gridwave check boj-2206 Main.java --lang en");
  }
});

test("the card asks for the Node that the package needs", () => {
  expect(manifest.engines.node).toBe(`>=${oldestVersions.node}`);
});

test("nothing in the site's address reaches the shell as syntax", async () => {
  vi.stubGlobal("fetch", async () => Response.json({ tarball: "gridwave-$(c).tgz" }));
  onTestFinished(() => vi.unstubAllGlobals());
  expect(
    await checkCommand("boj-2206", "mine.c", "en", "https://example.org/a b;$(c)&'/"),
  ).toContain(" https://example.org/a%20b%3B%24%28c%29%26%27/gridwave.tgz ");
});

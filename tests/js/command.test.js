import { once } from "node:events";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { problems } from "../../web/library/index.ts";
import { decodeLink } from "../../web/links/link.ts";
import { inputIn } from "../../web/links/text.ts";
import { gridwave, outcomeOf, startCommand } from "./command-line.js";

const folder = mkdtempSync(join(tmpdir(), "gridwave-command-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const small = "2 5\n00110\n10010\n";
const walls = (side) => `${"1".repeat(side)}\n`.repeat(side);

test("--help lists every problem, and --version is the package's", async () => {
  const { status, stdout } = await gridwave(["solve", "--help"]);
  expect(status).toBe(0);
  for (const { id } of problems) expect(stdout).toContain(id);
  expect((await gridwave(["--version"])).stdout).toBe(`${manifest.version}\n`);
});

test.each([
  [["slove"], 'no command "slove"'],
  [["--port", "http"], "--port takes a whole number"],
  [["solve"], "Name a problem"],
  [["solve", "2206"], 'no problem "2206"'],
  [["solve", "boj-2206", "--jsno"], "--jsno"],
  [["solve", "boj-2206", "a", "b"], "one too many"],
  [["solve", "boj-2206", join(folder, "absent")], "no such file"],
  [["solve", "boj-2206", folder], "directory"],
  [["solve", "boj-2206", "--breaks", "1.5"], "--breaks takes a whole number"],
  [["solve", "boj-2206", "--goal", "3"], "--goal takes a row and a column"],
  [["solve", "boj-16946", "--breaks", "1"], 'does not take "breaks"'],
  [["link", "boj-2206", "--start", "9,9"], "outside the grid"],
  [["link", "boj-2206", "--site", "localhost:4173"], "--site takes a whole address"],
])("%j is refused with status 2 and its cause", async (args, cause) => {
  const { status, stdout, stderr } = await gridwave(args, small);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe("solve", () => {
  test("prints the judge's output for standard input, or for a file as Notepad saves it", async () => {
    const six = { status: 0, stdout: "6\n", stderr: "" };
    expect(await gridwave(["solve", "boj-2206"], small)).toEqual(six);
    const file = fileOf("격자 1.txt", `\ufeff${small.replaceAll("\n", "\r\n")}`);
    expect(await gridwave(["solve", "boj-2206", file])).toEqual(six);
  });

  test("says to save UTF-16 as UTF-8", async () => {
    const utf16 = Buffer.from(`\ufeff${small}`, "utf16le");
    expect((await gridwave(["solve", "boj-2206"], utf16)).stderr).toContain("UTF-8");
  });

  test("takes breaks and ends from flags", async () => {
    const flags = ["--breaks", "2", "--start", "0,1", "--goal=0,4"];
    expect((await gridwave(["solve", "boj-14442", ...flags], "00110/10010")).stdout).toBe("4\n");
  });

  test("treats no path as an answer, with its note on standard error", async () => {
    const { status, stdout, stderr } = await gridwave(["solve", "programmers-1844"], small);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "-1\n" });
    expect(stderr).toMatch(/^Note: .*swapped/);
  });

  test("--json prints the solution, or the error", async () => {
    const solved = await gridwave(["solve", "boj-2206", "--json"], small);
    expect(JSON.parse(solved.stdout)).toMatchObject({
      output: "6",
      path: [0, 1, 6, 7, 8, 9],
      broken: [8],
    });
    const refused = await gridwave(["solve", "boj-2206", "--json"], "2 2\n00\n07");
    expect(refused.status).toBe(2);
    expect(JSON.parse(refused.stdout).error).toMatchObject({ code: "symbol", line: 3, column: 2 });
  });

  test("a large output arrives whole", async () => {
    const { stdout } = await gridwave(["solve", "boj-16946", "--json"], walls(600));
    const { output, reach } = JSON.parse(stdout);
    expect(`${output}\n` === walls(600)).toBe(true);
    expect(reach.length).toBe(600 * 600);
  });

  test("a reader may stop early", async () => {
    const child = startCommand(["solve", "boj-16946", fileOf("walls", walls(1000))]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([once(child, "exit"), text(child.stderr)])).toEqual([[0, null], ""]);
  });

  test("a huge file and endless input are refused by the limit", async () => {
    const huge = fileOf("huge", "");
    truncateSync(huge, 2 ** 32);
    const child = startCommand(["solve", "boj-2206"]);
    const rows = Buffer.from(walls(1000));
    const endless = new Readable({ read: () => endless.push(rows) });
    endless.pipe(child.stdin);
    for (const outcome of await Promise.all([
      outcomeOf(child),
      gridwave(["solve", "boj-2206", huge]),
    ])) {
      expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("128 MB") });
    }
  });
});

describe("link", () => {
  test("holds every case of an input, and shows the first", async () => {
    const input = "2 1\n1 0\n1 1\n1\n0 0";
    const { stdout, stderr } = await gridwave(["link", "boj-4963"], input);
    expect(stdout).toContain("#p=boj-4963&g=10&input=");
    expect([await inputIn(stdout), stderr]).toEqual([input, ""]);
    await expect(inputIn(stdout.slice(0, -3))).rejects.toMatchObject({ code: "shape" });
  });

  test("opens on the local playground by default", async () => {
    const { stdout } = await gridwave(["link", "boj-2206"], small);
    expect(stdout).toBe("http://localhost:4173/#p=boj-2206&g=00110/10010\n");
  });

  test("carries a large grid and its options to another site", async () => {
    const flags = ["--site", "https://example.org/grid/embed.html#old", "--breaks", "3"];
    const url = new URL((await gridwave(["link", "boj-14442", ...flags], walls(50))).stdout);
    expect(url.pathname).toBe("/grid/embed.html");
    expect((await decodeLink(url.hash)).grid).toMatchObject({ rows: 50, cols: 50, breaks: 3 });
  });
});

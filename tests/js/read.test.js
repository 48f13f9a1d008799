import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { read } from "../../web/engine/read.ts";
import { rethrowInEnglish } from "./english.js";

/** One paste a line: its `rows`, options and `notes`, or its `error` and what that `says`. */
const pastes = readFileSync(new URL("pastes.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function gridOf(bare) {
  const rows = bare.split("/");
  return { rows: rows.length, cols: rows[0].length, cells: Uint8Array.from(rows.join("")) };
}

const readable = pastes.filter((paste) => paste.rows);

describe("a paste is read", () => {
  test.each(readable)("$form", async ({ problem, input, rows, breaks, start, goal, notes }) => {
    const { grid, messages } = await read(problem, input);
    expect(grid).toEqual({ ...gridOf(rows), breaks, start, goal });
    expect(messages.map((message) => message.reason)).toEqual(notes ?? []);
  });

  const fullWidth = (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0);
  test.each([
    ["Windows line ends", (text) => `\ufeff${text.replace(/\r?\n/g, "\r\n")}\r\n`],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["full-width characters", (text) => text.replace(/[!-~]/g, fullWidth)],
    ["indentation", (text) => text.replace(/^(?=.)/gm, "    ")],
    ["trailing spaces", (text) => text.replace(/(?<=.)$/gm, "  ")],
    ["a Markdown fence", (text) => (text.startsWith("type") ? text : `\`\`\`\n${text}\n\`\`\``)],
  ])("in every form, with %s as well", async (_, change) => {
    for (const { form, problem, input } of readable) {
      const changed = await read(problem, change(input)).catch((error) => ({
        grid: error.message,
      }));
      expect(changed.grid, form).toEqual((await read(problem, input)).grid);
    }
  });
});

describe("a paste is refused", () => {
  test.each(pastes.filter((paste) => paste.error))("$form", async (paste) => {
    await expect(read(paste.problem, paste.input).catch(rethrowInEnglish)).rejects.toMatchObject({
      name: "GridError",
      code: paste.error,
      message: expect.stringContaining(paste.says),
    });
  });

  test.each([
    ["a wide row", () => "0".repeat(4097), "4096"],
    ["many lines", () => "0\n".repeat(4097), "4096"],
    ["a million lines", () => "0\n".repeat(1e6), "4096"],
    ["many rows in brackets", () => `[${"[0],".repeat(4097)}]`, "4096"],
    ["many row strings", () => `[${'"01",'.repeat(5000)}]`, "4096"],
    ["deep nesting", () => "[".repeat(1e6), "64"],
    ["endless small grids", () => "00\nand\n".repeat(1e5), "200"],
    ["a huge text", () => " ".repeat(2 ** 27 + 1), "128 MB"],
  ])("past a limit: %s", async (_, text, limit) => {
    await expect(read("boj-2206", text()).catch(rethrowInEnglish)).rejects.toMatchObject({
      code: "limit",
      message: expect.stringContaining(limit),
    });
  });
});

test("the note on skipped text quotes its first line and counts the rest", async () => {
  const { messages } = await read("boj-2206", "\n예제 입력 2 \n1 2\n00\n예제 출력 2\n2");
  expect(messages).toEqual([{ reason: "skipped", facts: ["예제 입력 2", "2", "2"] }]);
});

test("options given beside the text fill its gaps and win over it", async () => {
  expect((await read("leetcode-1293", "[[0,1]]", { breaks: 0 })).grid.breaks).toBe(0);
  expect((await read("boj-14442", "1 2 5\n01", { breaks: 2 })).grid.breaks).toBe(2);
  const { grid } = await read("cses-1193", "A..", { goal: [0, 2] });
  expect(grid).toMatchObject({ start: [0, 0], goal: [0, 2] });
});

test("the largest grid is read", async () => {
  const { grid } = await read("boj-2206", `4096 4096\n${`${"01".repeat(2048)}\n`.repeat(4096)}`);
  expect([grid.rows, grid.cols, grid.cells.at(-2), grid.cells.at(-1)]).toEqual([4096, 4096, 0, 1]);
});

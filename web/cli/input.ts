import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { problemOf } from "../engine/problems.ts";
import { checkTextSize } from "../engine/read.ts";
import type { ProblemId } from "../engine/types.ts";
import { Misuse } from "./flags.ts";

/** Counts as it goes, because a pipe or a device may never end. */
async function readAll(source: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of source) {
    bytes += chunk.length;
    checkTextSize(bytes);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function readText(file: string): Promise<string> {
  if (file === "-") {
    if (process.stdin.isTTY) console.error("Paste the grid, then press Ctrl-D on a new line.");
    return readAll(process.stdin);
  }
  try {
    checkTextSize(statSync(file).size);
    return await readAll(createReadStream(file));
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Misuse(`Cannot read "${file}": ${cause}.`) : error;
  }
}

/** The problem and the text that `<problem> [file]` name. */
export async function readInput(
  command: string,
  [id, file = "-", extra]: string[],
): Promise<{ problem: ProblemId; text: string }> {
  if (id === undefined) {
    throw new Misuse(`Name a problem, as in: gridwave ${command} boj-2206 grid.txt`);
  }
  const problem = problemOf(id).id;
  if (extra !== undefined) throw new Misuse(`Give one file. "${extra}" is one too many.`);
  return { problem, text: await readText(file) };
}

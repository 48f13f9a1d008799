import { call, moduleOf } from "./call.ts";
import { limits } from "./generated/limits.ts";
import { notations } from "./generated/notations.ts";
import { GridError } from "./grid-error.ts";
import { postedAnswer } from "./posted.ts";
import type { Grid, Message, ProblemId } from "./types.ts";

/** `bare` is the rows alone, joined by `/`. */
export type Notation = keyof typeof notations;

export type GridOptions = Omit<Grid, "rows" | "cols" | "cells">;

/** Refuses a text or a file of this many bytes if it is past the limit. */
export function checkTextSize(bytes: number): void {
  if (bytes <= limits.textBytes) return;
  const megabytes = String(limits.textBytes >> 20);
  throw new GridError({ code: "limit", reason: "textTooLong", facts: [megabytes] });
}

function bytesOf(text: string): Uint8Array {
  checkTextSize(text.length);
  const bytes = new TextEncoder().encode(text);
  checkTextSize(bytes.length);
  return bytes;
}

function withOptions(grids: Grid[], given: GridOptions): Grid[] {
  const options = Object.entries(given).filter(([, value]) => value !== undefined);
  return grids.map((grid) => ({ ...grid, ...Object.fromEntries(options) }));
}

/** One input of the judge's. `grid` is the first of its `cases`. */
interface Reading {
  grid: Grid;
  cases: Grid[];
  messages: Message[];
}

function readingOf({ cases, messages }: Omit<Reading, "grid">, given: GridOptions): Reading {
  const grids = withOptions(cases, given);
  return { grid: grids[0], cases: grids, messages };
}

/** Reads the one input in pasted text. What `given` holds, it need not give, and cannot change. */
export async function read(
  problem: ProblemId,
  text: string,
  given: GridOptions = {},
): Promise<Reading> {
  return readingOf(await call("whole", "read", problem, bytesOf(text), given), given);
}

/** The same for a link or a figure, whose bare rows the family's own small module can read. */
export async function readLink(
  problem: ProblemId,
  text: string,
  given: GridOptions,
): Promise<Reading> {
  try {
    const input = await call(moduleOf(problem), "readLink", problem, bytesOf(text), given);
    return readingOf(input, given);
  } catch (error) {
    if (!(error instanceof GridError) || error.info.reason !== "noGrid") throw error;
    return read(problem, text, given);
  }
}

export interface Pasted {
  grid: Grid;
  messages: Message[];
  /** The answer that the text gives for it. */
  posted?: string;
}

/** Every grid in pasted text: each case of each input. */
export async function readAll(
  problem: ProblemId,
  text: string,
  given: GridOptions = {},
): Promise<Pasted[]> {
  const inputs = await call("whole", "readAll", problem, bytesOf(text), given);
  return inputs.flatMap(({ cases, messages, after }) => {
    const posted = postedAnswer(new TextDecoder().decode(after));
    const answers = cases.length === 1 ? [posted] : posted?.split("\n");
    return withOptions(cases, given).map((grid, index) => ({
      grid,
      messages,
      posted: answers?.length === cases.length ? answers[index] : undefined,
    }));
  });
}

/** The problems for which the text is a valid input, exactly as their judges write one. */
export function problemsThatFit(text: string): Promise<ProblemId[]> {
  return call("whole", "problemsThatFit", bytesOf(text));
}

/** A list of grids is written as the cases of one input. */
export async function write(
  problem: ProblemId,
  grids: Grid | readonly Grid[],
  notation: Notation,
): Promise<string> {
  const cases = [grids].flat();
  const bytes = await call("whole", "write", problem, cases, notations[notation]);
  return new TextDecoder().decode(bytes);
}

/** The judge's whole output, from the answer to each case. */
export async function writeOutput(problem: ProblemId, answers: string[]): Promise<string> {
  return new TextDecoder().decode(await call(moduleOf(problem), "writeOutput", problem, answers));
}

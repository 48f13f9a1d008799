import { call, decode, encode, moduleOf } from "./call.ts";
import { limits } from "./generated/limits.ts";
import { notations } from "./generated/notations.ts";
import { GridError } from "./grid-error.ts";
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

export function bytesOf(text: string): Uint8Array {
  checkTextSize(text.length);
  const bytes = encode(text);
  checkTextSize(bytes.length);
  return bytes;
}

function withOptions(grids: Grid[], given: GridOptions): Grid[] {
  const options = Object.entries(given).filter(([, value]) => value !== undefined);
  return grids.map((grid) => ({ ...grid, ...Object.fromEntries(options) }));
}

/** One input, as it leaves C++. */
interface Parsed {
  cases: Grid[];
  messages: Message[];
  /** The text that follows it, where its answer may be posted. */
  after: Uint8Array;
}

/** One input of the judge's. `grid` is the first of its `cases`. */
interface Reading {
  grid: Grid;
  cases: Grid[];
  messages: Message[];
}

function readingOf({ cases, messages }: Parsed, given: GridOptions): Reading {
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
    const input = await call<Parsed>(moduleOf(problem), "readLink", problem, bytesOf(text), given);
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
  const pasted: Pasted[] = [];
  for (const input of await call<Parsed[]>("whole", "readAll", problem, bytesOf(text), given)) {
    const posted = await postedAnswers(decode(input.after), input.cases.length);
    withOptions(input.cases, given).forEach((grid, index) => {
      pasted.push({ grid, messages: input.messages, posted: posted[index] });
    });
  }
  return pasted;
}

/** What the text after an input gives as the answer to each case, or to none. */
export async function postedAnswers(after: string, cases: number): Promise<string[]> {
  if (!after) return [];
  // The platform has Unicode's tables, which the module would have to carry.
  const plain = after.normalize("NFKC").replace(/\p{Cf}/gu, "");
  return call("whole", "postedAnswers", encode(plain), cases);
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
  return decode(await call("whole", "write", problem, cases, notations[notation]));
}

/** Each cell of the grid is an index into `values`, which are JSON. C++ says which tile each is. */
export function readValues(problem: ProblemId, grid: Grid, values: string[]): Promise<Grid> {
  return call("whole", "readValues", problem, grid, values);
}

import { callCore } from "./core.ts";
import { limits } from "./generated/limits.ts";
import { GridError } from "./grid-error.ts";
import type { Grid, ProblemId, Remark } from "./types.ts";

/** In the order of C++'s `Notation`. */
const notations = ["judge", "json", "cpp", "python", "bare"] as const;

/** `bare` is the rows alone, joined by `/`. */
export type Notation = (typeof notations)[number];

export type GridOptions = Pick<Grid, "breaks" | "start" | "goal">;

/** Refuses a text or a file of this many bytes if it is past the limit. */
export function checkTextSize(bytes: number): void {
  if (bytes <= limits.textBytes) return;
  const megabytes = String(limits.textBytes >> 20);
  throw new GridError({ code: "limit", reason: "textTooLong", facts: [megabytes] });
}

/** Reads pasted text. What `given` holds, the text need not give, and it wins over the text. */
export async function read(
  problem: ProblemId,
  text: string,
  given: GridOptions = {},
): Promise<{ grid: Grid; remarks: Remark[] }> {
  checkTextSize(text.length);
  const bytes = new TextEncoder().encode(text);
  checkTextSize(bytes.length);
  const options = ["breaks", "start", "goal"] as const;
  const supplied = options.map((name) => given[name] !== undefined);
  const reading = await callCore<{ grid: Grid; remarks: Remark[] }>(
    "read",
    problem,
    bytes,
    ...supplied,
  );
  for (const name of options) {
    if (given[name] !== undefined) Object.assign(reading.grid, { [name]: given[name] });
  }
  return reading;
}

export async function write(problem: ProblemId, grid: Grid, notation: Notation): Promise<string> {
  const bytes = await callCore<Uint8Array>("write", problem, grid, notations.indexOf(notation));
  return new TextDecoder().decode(bytes);
}

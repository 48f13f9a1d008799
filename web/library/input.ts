// JavaScript can pass anything, and embind would turn 1.5 or NaN into some integer without a word.
// So the types are checked here; C++ checks the values.
import { algorithms } from "../engine/generated/algorithms.ts";
import { limits } from "../engine/generated/limits.ts";
import { GridError } from "../engine/grid-error.ts";
import type { Problem } from "../engine/problems.ts";
import { readValues } from "../engine/read.ts";
import type { ErrorCode, Grid, Position } from "../engine/types.ts";

export type PathOptions = Pick<Grid, "breaks" | "start" | "goal" | "algorithm" | "diagonal">;

const largestInt32 = 2 ** 31 - 1;

export function refuse(code: ErrorCode, reason: string, ...facts: unknown[]): never {
  throw new GridError({ code, reason, facts: facts.map(String) });
}

/** A short account of any value, for a message. */
export function show(value: unknown, nested = false): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 20 ? `${value.slice(0, 20)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value) && value.length <= 4 && !nested) {
    return `[${Array.from(value, (item) => show(item, true)).join(", ")}]`;
  }
  return Object(value) === value ? typeOf(value) : String(value);
}

/** Such as "Uint8Array". Unlike `instanceof`, this knows a value from another frame. */
export function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function checkPosition(name: string, at: unknown): Position {
  const isInt32 = (part: unknown) => typeof part === "number" && part === (part | 0);
  if (Array.isArray(at) && at.length === 2 && isInt32(at[0]) && isInt32(at[1])) {
    return [at[0], at[1]];
  }
  return refuse("option", "badPosition", name, show(at));
}

/** A copy of those of a grid's options that are given. */
export function checkPathOptions(options: PathOptions): PathOptions {
  const { breaks, start, goal, algorithm, diagonal } = options;
  if (algorithm !== undefined && !algorithms.includes(algorithm)) {
    refuse("option", "unknownAlgorithm");
  }
  if (diagonal !== undefined && typeof diagonal !== "boolean") {
    refuse("option", "badOption", "diagonal", "boolean", show(diagonal));
  }
  if (breaks !== undefined && !isCount(breaks)) refuse("option", "badBreaks", show(breaks));
  return {
    // No grid has more walls than this.
    ...(breaks !== undefined && { breaks: Math.min(breaks, largestInt32) }),
    ...(start !== undefined && { start: checkPosition("start", start) }),
    ...(goal !== undefined && { goal: checkPosition("goal", goal) }),
    ...(algorithm !== undefined && { algorithm }),
    ...(diagonal !== undefined && { diagonal }),
  };
}

/** Before anything is allocated. */
function checkSize(rows: number, cols: number): void {
  if (rows === 0 || cols === 0) refuse("empty", "noCells");
  if (rows * cols > limits.side ** 2) refuse("limit", "gridTooLarge", rows, cols, limits.side);
}

/** A copy, so that the caller may change the original at once. */
export function copyGrid(grid: Grid): Grid {
  const { rows, cols, cells } = grid;
  if (!isCount(rows)) refuse("shape", "badSide", "rows", show(rows));
  if (!isCount(cols)) refuse("shape", "badSide", "cols", show(cols));
  checkSize(rows, cols);
  if (typeOf(cells) !== "Uint8Array") refuse("shape", "badCells", show(cells));
  if (cells.length !== rows * cols) refuse("shape", "cellCount", rows, cols, cells.length);
  return { rows, cols, cells: new Uint8Array(cells), ...checkPathOptions(grid) };
}

function checkRow(row: unknown, index: number): ArrayLike<unknown> {
  const isTypedArray = ArrayBuffer.isView(row) && "length" in row;
  if (typeof row === "string" || Array.isArray(row) || isTypedArray) {
    return row as ArrayLike<unknown>;
  }
  return refuse("shape", "badRow", index, show(row));
}

/** A cell's byte can tell this many values apart, which is more than any problem has spellings. */
const mostValues = 256;

/** Numbers each distinct value in the rows, at once, and has C++ say which tile each stands for. */
export function gridFromRows(problem: Problem, rows: readonly unknown[]): Promise<Grid> {
  const cols = rows.length > 0 ? checkRow(rows[0], 0).length : 0;
  checkSize(rows.length, cols);
  const cells = new Uint8Array(rows.length * cols);
  const indexes = new Map<unknown, number>();
  function add(value: unknown): number {
    if (indexes.size < mostValues) indexes.set(value, indexes.size);
    return indexes.size - 1;
  }

  for (let row = 0; row < rows.length; row++) {
    const values = checkRow(rows[row], row);
    if (values.length !== cols) refuse("shape", "unevenRow", row, values.length, cols);
    for (let col = 0; col < cols; col++) {
      cells[row * cols + col] = indexes.get(values[col]) ?? add(values[col]);
    }
  }
  const values = Array.from(indexes.keys(), (value) => show(value));
  return readValues(problem.id, { rows: rows.length, cols, cells }, values);
}

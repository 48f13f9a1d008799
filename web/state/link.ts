// Version 1 of the link format, which docs/links.md describes. Links live in other people's posts,
// so whatever this reads today it must read for ever.
import type { Language } from "../content/language.ts";
import { GridError } from "../engine/grid-error.ts";
import { type Problem, problemOf } from "../engine/problems.ts";
import { type GridOptions, read } from "../engine/read.ts";
import type { Grid, ProblemId, Remark } from "../engine/types.ts";
import { damaged, pack, unpack } from "./link-packing.ts";

export interface Linked {
  problem: ProblemId;
  /** With its `breaks`, `start` and `goal`. */
  grid?: Grid;
  step?: number;
  mistake?: string;
  lang?: Language;
  theme?: "light" | "dark";
  autoplay?: boolean;
  loop?: boolean;
  readonly?: boolean;
  controls?: boolean;
  /** Notes from reading a typed grid. They are not encoded. */
  remarks?: Remark[];
}

/** What a key's value looks like, and what it means. */
type Key = [form: RegExp, meaning: (value: string) => unknown];

const count: Key = [/^\d+$/, (value) => Math.min(Number(value), 2 ** 31 - 1)];
const position: Key = [/^\d+,\d+$/, (value) => value.split(",").map(Number)];
const flag: Key = [/^(|0|1)$/, (value) => value !== "0"];

const gridKeys = { breaks: count, start: position, goal: position };
const viewKeys: Record<string, Key> = {
  step: count,
  mistake: [/^[\w-]+$/, String],
  lang: [/^(en|ko)$/, String],
  theme: [/^(light|dark)$/, String],
  autoplay: flag,
  loop: flag,
  readonly: flag,
  controls: flag,
};

/** Up to here a grid is written out, for a person to read and change. */
const mostTypedCells = 256;

const badValue = (key: string, value: unknown): GridError =>
  new GridError({ code: "option", reason: "linkBadValue", facts: [key, `${value}`.slice(0, 30)] });

function writeKeys(keys: Record<string, Key>, values: object): string {
  const given = new Map(Object.entries(values));
  return Object.keys(keys)
    .map((key) => {
      const value = given.get(key);
      const written = encodeURIComponent(typeof value === "boolean" ? Number(value) : value);
      return value === undefined ? "" : `&${key}=${written.replace("%2C", ",")}`;
    })
    .join("");
}

function readKeys(keys: Record<string, Key>, fields: URLSearchParams): object {
  const values: Record<string, unknown> = {};
  for (const [key, [form, meaning]] of Object.entries(keys)) {
    const value = fields.get(key);
    if (value === null) continue;
    if (!form.test(value)) throw badValue(key, value);
    values[key] = meaning(value);
  }
  return values;
}

/** Where the problem's text must give a budget or the ends, so must a link. */
function optionsOf({ hasBudget, hasEnds }: Problem, grid: Grid): GridOptions {
  return {
    breaks: grid.breaks ?? (hasBudget ? 0 : undefined),
    start: grid.start ?? (hasEnds ? [0, 0] : undefined),
    goal: grid.goal ?? (hasEnds ? [grid.rows - 1, grid.cols - 1] : undefined),
  };
}

/** The fragment, without `#`. */
export async function encodeLink(linked: Linked): Promise<string> {
  const { grid } = linked;
  const problem = problemOf(linked.problem);
  const options = writeKeys(gridKeys, grid ? optionsOf(problem, grid) : {});
  const keys = options + writeKeys(viewKeys, linked);
  if (!grid) return `p=${problem.id}${keys}`;
  // `z` goes last, where a cut cannot miss it.
  if (grid.cells.length > mostTypedCells) return `p=${problem.id}${keys}&z=${await pack(grid)}`;
  const rows = Array.from({ length: grid.rows }, (_, row) =>
    grid.cells.subarray(row * grid.cols, (row + 1) * grid.cols).join(""),
  );
  return `p=${problem.id}&g=${rows.join("/")}${keys}`;
}

async function readTyped(problem: Problem, text: string, options: GridOptions) {
  const rows = text.split("/");
  const endsEarly = rows[rows.length - 1].length < rows[0].length;
  if (!text || (endsEarly && /^[\d/]+$/.test(text))) throw damaged();
  const { grid, remarks } = await read(problem.id, text, options);
  // Digits are how a link spells every problem's cells.
  const notes = remarks.filter(({ reason }) => reason !== "readDigits");
  return notes.length > 0 ? { grid, remarks: notes } : { grid };
}

function checkGrid(problem: Problem, grid: Grid): void {
  if (grid.cells.includes(3) || grid.cells.includes(problem.symbols.length)) {
    throw badValue("p", problem.id);
  }
  for (const key of ["breaks", "start", "goal"] as const) {
    const value = grid[key];
    const offGrid = typeof value === "object" && (value[0] >= grid.rows || value[1] >= grid.cols);
    if (offGrid || (value !== undefined && problem.kind !== "path")) throw badValue(key, value);
  }
}

/** Undefined if the fragment is not one of our links, such as `#section`. */
export async function decodeLink(fragment: string): Promise<Linked | undefined> {
  // Chat apps and editors escape a link's punctuation, sometimes twice.
  const unescaped = fragment
    .replace(/^#/, "")
    .replace(/%(?:25)*(2[36cf]|3d)/gi, (_, code) => decodeURIComponent(`%${code}`))
    .replaceAll("&amp;", "&");
  if (!/(^|&)[pgzv]=/.test(unescaped)) return undefined;
  const fields = new URLSearchParams(unescaped);

  const version = fields.get("v") ?? "1";
  if (!/^[1-9]\d{0,8}$/.test(version)) throw badValue("v", version);
  if (version !== "1")
    throw new GridError({ code: "option", reason: "linkNewer", facts: [version] });
  const id = fields.get("p");
  if (!id) throw new GridError({ code: "missing", reason: "linkNoProblem", facts: [] });

  const problem = problemOf(id.slice(0, 30));
  const linked: Linked = { problem: problem.id, ...readKeys(viewKeys, fields) };
  const options: GridOptions = readKeys(gridKeys, fields);
  const [typed, packed] = [fields.get("g"), fields.get("z")];
  if (packed !== null) {
    if (typed !== null) throw damaged();
    linked.grid = { ...(await unpack(packed)), ...options };
  } else if (typed !== null) {
    Object.assign(linked, await readTyped(problem, typed, options));
  } else if (Object.keys(options).length > 0) {
    throw damaged();
  }
  if (linked.grid) checkGrid(problem, linked.grid);
  return linked;
}

// Version 1 of the link format, which docs/links.md describes. Links live in other people's posts,
// so whatever this reads today it must read for ever.

import {
  readRacers,
  type SearchOptions,
  searchOptionsOf,
  spellSearches,
} from "../board/algorithms.ts";
import { largestOf } from "../board/solved.ts";
import { spell } from "../board/tiles.ts";
import { GridError } from "../engine/grid-error.ts";
import { longestSide, type Problem, problemOf } from "../engine/problems.ts";
import { type GridOptions, readLink } from "../engine/read.ts";
import type { Grid, Message, ProblemId } from "../engine/types.ts";
import type { Language } from "../words/language.ts";
import {
  badValue,
  fieldsOf,
  gridKeys,
  type ListedLanguage,
  listedLanguages,
  type PlaybackView,
  readKeys,
  searchKeys,
  unescaped,
  viewKeys,
  writeKeys,
} from "./keys.ts";
import { damaged, pack, unpack } from "./packing.ts";

export interface Linked extends PlaybackView {
  problem: ProblemId;
  /** With its options, such as `breaks`, `start` and `goal`. */
  grid?: Grid;
  /** With no grid: the searches to run on the problem's first example. */
  searches?: SearchOptions;
  lang?: Language;
  theme?: "light" | "dark";
  autoplay?: boolean;
  loop?: boolean;
  readonly?: boolean;
  controls?: boolean;
  /** A figure's further panes, as "queue code". */
  show?: string;
  /** The listing to show. */
  language?: ListedLanguage;
  caption?: string;
  /** Notes from reading a typed grid. They are not encoded. */
  messages?: Message[];
}

/** Up to here a grid is written out, for a person to read and change. */
const mostTypedCells = 256;

/** Where the problem's text must give a budget or the ends, so must a link. */
function optionsOf({ hasBudget, hasEnds }: Problem, grid: Grid): GridOptions {
  return {
    breaks: grid.breaks ?? (hasBudget ? 0 : undefined),
    start: grid.start ?? (hasEnds ? [0, 0] : undefined),
    goal: grid.goal ?? (hasEnds ? [grid.rows - 1, grid.cols - 1] : undefined),
  };
}

function typed(problem: Problem, grid: Grid): string {
  const rows = spell(problem, grid);
  // A drawing of floor and walls alone reads better in digits than with its walls escaped.
  if (problem.tiles.length === 2) return rows.replaceAll(".", "0").replaceAll("#", "1");
  // A chat app would take a last dot for the end of a sentence.
  return rows.replaceAll("#", "%23").replace(/\.$/, "%2E");
}

/** The fragment, without `#`. */
export async function encodeLink(linked: Linked): Promise<string> {
  const { grid } = linked;
  const problem = problemOf(linked.problem);
  const options = writeKeys(gridKeys, grid ? optionsOf(problem, grid) : {});
  const searches = writeKeys(searchKeys, spellSearches(grid ?? linked.searches ?? {}));
  const keys = options + searches + writeKeys(viewKeys, linked);
  if (!grid) return `p=${problem.id}${keys}`;
  // `z` goes last, where a cut cannot miss it.
  if (grid.cells.length > mostTypedCells) return `p=${problem.id}${keys}&z=${await pack(grid)}`;
  return `p=${problem.id}&g=${typed(problem, grid)}${keys}`;
}

async function readTyped(problem: Problem, text: string, options: GridOptions) {
  const rows = text.split("/");
  const isPacked = problem.tiles.every(({ token }) => token.length === 1);
  const endsEarly = isPacked && rows[rows.length - 1].length < rows[0].length;
  if (!text || (endsEarly && /^[\w.#/]+$/.test(text))) throw damaged();
  const { grid, messages } = await readLink(problem.id, text, options);
  // Digits are how a link spells every problem's cells.
  const notes = messages.filter(({ reason }) => reason !== "readDigits");
  return notes.length > 0 ? { grid, messages: notes } : { grid };
}

function checkGrid(problem: Problem, grid: Grid): void {
  if (largestOf(grid.cells) >= problem.tiles.length) throw badValue("p", problem.id);
  for (const key of ["breaks", "start", "goal"] as const) {
    const value = grid[key];
    const offGrid = typeof value === "object" && (value[0] >= grid.rows || value[1] >= grid.cols);
    const isTaken = key === "breaks" ? problem.takesBreaks : problem.takesEnds;
    if (offGrid || (value !== undefined && !isTaken)) throw badValue(key, value);
  }
}

function readSearches(problem: Problem, fields: URLSearchParams): SearchOptions {
  const given: { algorithm?: string; diagonal?: boolean } = readKeys(searchKeys, fields);
  const [key] = Object.keys(given);
  if (key && !problem.takesAlgorithm) throw badValue(key, fields.get(key));
  const racers = given.algorithm ? readRacers(given.algorithm) : {};
  if (!racers) throw badValue("algorithm", given.algorithm);
  return searchOptionsOf({ ...racers, diagonal: given.diagonal });
}

/** Undefined if the fragment is not one of our links, such as `#section`. */
export async function decodeLink(fragment: string): Promise<Linked | undefined> {
  if (!/(^|&)[pgzv]=/.test(unescaped(fragment))) return undefined;
  const fields = fieldsOf(fragment);

  const version = fields.get("v") ?? "1";
  if (!/^[1-9]\d{0,8}$/.test(version)) throw badValue("v", version);
  if (version !== "1")
    throw new GridError({ code: "option", reason: "linkNewer", facts: [version] });
  const id = fields.get("p");
  if (!id) throw new GridError({ code: "missing", reason: "linkNoProblem", facts: [] });

  // My code reads the same key as its program's language, which need have no listing.
  const isListed = listedLanguages.some((each) => each === fields.get("language"));
  if (!isListed || fields.get("mode") === "code") fields.delete("language");

  const problem = problemOf(id.slice(0, 30));
  const linked: Linked = { problem: problem.id, ...readKeys(viewKeys, fields) };
  const options: GridOptions = readKeys(gridKeys, fields);
  const [rows, packed] = [fields.get("g"), fields.get("z")];
  if (packed !== null) {
    if (rows !== null) throw damaged();
    linked.grid = { ...(await unpack(packed, longestSide(problem))), ...options };
  } else if (rows !== null) {
    Object.assign(linked, await readTyped(problem, rows, options));
  } else if (Object.keys(options).length > 0) {
    throw damaged();
  }
  const searches = readSearches(problem, fields);
  if (linked.grid) checkGrid(problem, Object.assign(linked.grid, searches));
  else if (Object.keys(searches).length > 0) linked.searches = searches;
  return linked;
}

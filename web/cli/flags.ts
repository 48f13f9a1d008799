import { type ParseArgsConfig, parseArgs } from "node:util";
import { readRacers, type SearchOptions } from "../board/algorithms.ts";
import type { GridOptions } from "../engine/read.ts";
import type { Position } from "../engine/types.ts";

/** A command line that cannot be carried out. The message says why, and the exit status is 2. */
export class Misuse extends Error {}

type Flags = NonNullable<ParseArgsConfig["options"]>;

export function parseFlags<Options extends Flags>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's advice to put "--" before a mistyped flag would only mislead.
    const [cause] = (error as Error).message.split(/\.? To specify a positional/);
    throw new Misuse(`${cause}\nSee "gridwave --help".`);
  }
}

export function wholeNumber(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Misuse(`--${flag} takes a whole number from 0 to ${most}, not "${text}".`);
}

function position(flag: string, text: string): Position {
  const match = /^(\d{1,9}), ?(\d{1,9})$/.exec(text);
  if (match) return [Number(match[1]), Number(match[2])];
  throw new Misuse(`--${flag} takes a row and a column from 0, such as 2,3, not "${text}".`);
}

function searches(text: string): SearchOptions {
  const options = readRacers(text);
  if (options) return options;
  const race = 'A link or an image takes up to four, as in "bfs astar".';
  throw new Misuse(`--algorithm takes bfs, dfs, dijkstra, astar or greedy, not "${text}". ${race}`);
}

export const pathFlags = {
  breaks: { type: "string" },
  start: { type: "string" },
  goal: { type: "string" },
  algorithm: { type: "string" },
  diagonal: { type: "boolean" },
} as const;

type PathValues = ReturnType<typeof parseFlags<typeof pathFlags>>["values"];

export function pathOptions({ breaks, start, goal, algorithm, diagonal }: PathValues): GridOptions {
  return {
    breaks: breaks === undefined ? undefined : wholeNumber("breaks", breaks, 2 ** 31 - 1),
    start: start === undefined ? undefined : position("start", start),
    goal: goal === undefined ? undefined : position("goal", goal),
    ...(algorithm !== undefined && searches(algorithm)),
    diagonal,
  };
}

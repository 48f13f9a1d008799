import { type ParseArgsConfig, parseArgs } from "node:util";
import type { Grid, Position } from "../engine/types.ts";
import { Misuse } from "./misuse.ts";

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

export const pathFlags = {
  breaks: { type: "string" },
  start: { type: "string" },
  goal: { type: "string" },
} as const;

export function pathOptions({
  breaks,
  start,
  goal,
}: Partial<Record<keyof typeof pathFlags, string>>): Pick<Grid, keyof typeof pathFlags> {
  return {
    breaks: breaks === undefined ? undefined : wholeNumber("breaks", breaks, 2 ** 31 - 1),
    start: start === undefined ? undefined : position("start", start),
    goal: goal === undefined ? undefined : position("goal", goal),
  };
}

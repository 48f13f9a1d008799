import type { Arrival, Search } from "../arrivals.ts";
import type { FrontierShape } from "../frontier.ts";
import type { Meaning } from "../meaning.ts";
import type { Finding, Place, TracedLanguage } from "../types.ts";
import { spell } from "../values.ts";

/** A run to be held against the solver's, and what is known of the program. */
export interface Context extends Meaning {
  frontier: FrontierShape;
  search: Search;
  language: TracedLanguage;
}

export function placeAt({ search }: Context, step: number, cell: number, finding: Finding): Place {
  return { step, line: search.trace.lines[step], cell, ...finding };
}

/** A negative index, for one, is no error in Python. */
export function offBoard(context: Context, { entry, parent }: Arrival): Place | undefined {
  const finding = {
    kind: "offBoard",
    name: context.frontier.name,
    entry: spell(entry.value, context.language),
  } as const;
  return parent && placeAt(context, entry.joined, parent.cell, finding);
}

export function wallEntered(context: Context, { entry, cell }: Arrival): Place {
  return placeAt(context, entry.joined, cell, { kind: "wallEntered", name: context.frontier.name });
}

export function textAt({ source, search }: Context, step: number): string {
  return source.split(/\r\n?|\n/)[search.trace.lines[step] - 1];
}

export function namesAt(context: Context, step: number): string[] {
  return textAt(context, step).match(/(self\.)?[\w$]+/g) ?? [];
}

// The programming languages. Each has a folder, with `facts.ts` for any bundle, `browser.ts` for the
// page and `machine.ts` for the command. Add one here, and the compiler asks for the other two.
import type { ProblemId } from "../../engine/types.ts";
import { c } from "./c/facts.ts";
import { cpp } from "./cpp/facts.ts";
import { java } from "./java/facts.ts";
import { javascript } from "./javascript/facts.ts";
import { python } from "./python/facts.ts";

/** In the order in which the page offers them. */
export const programmingLanguages = { python, javascript, cpp, c, java };

export type ProgrammingLanguage = keyof typeof programmingLanguages;

export const languageIds = Object.keys(programmingLanguages) as ProgrammingLanguage[];

export const defaultLanguage: ProgrammingLanguage = "python";

/** What each language's `wrongProgram` tries to solve. */
export const wrongProblem: ProblemId = "boj-2206";

/** A solution of one problem. */
export interface Program {
  problem: ProblemId;
  language: ProgrammingLanguage;
  source: string;
}

export const nameOf = (language: ProgrammingLanguage): string =>
  programmingLanguages[language].name;

export const isProgrammingLanguage = (name: unknown): name is ProgrammingLanguage =>
  typeof name === "string" && Object.hasOwn(programmingLanguages, name);

export const languageOfFile = (name: string): ProgrammingLanguage | undefined =>
  languageIds.find((id) =>
    programmingLanguages[id].endings.some((ending) => name.toLowerCase().endsWith(ending)),
  );

/** Source as it was meant: blogs indent with no-break spaces, and hide marks of no width. */
export function cleanSource(source: string): string {
  return source.replace(/\p{Zs}/gu, " ").replace(/[\u200b\u2060\ufeff]/g, "");
}

/** A comment or a string, in any of the languages. `#include` may be either, and is left. */
const prose = new RegExp(
  [
    /"""[\s\S]*?"""|'''[\s\S]*?'''/,
    /\bR"(\w*)\([\s\S]*?\)\1"/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /```|`[^`]*`/,
    /\/\*[\s\S]*?\*\//,
    /(?:\/\/|#(?![ \t]*include\b)).*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/**
 * A source without its comments, and with its strings empty. The editor's grammars would not do:
 * they lose their way in a program of another language, or in one with a syntax error.
 */
function withoutProse(source: string): string {
  const code = source.replace(prose, (text) => (/^[#/]/.test(text) ? " " : '""'));
  // With no statement of C after it, an `#include` is a comment of Python's.
  return /[;{]/.test(code) ? code : code.replace(/#.*/g, "");
}

/** A program shows its language well before this, and a longer search could hold up a paste. */
const mostRead = 20_000;

/** The language that a source is plainly in, or else `chosen`. Comments and strings do not count. */
export function languageOfSource(source: string, chosen: ProgrammingLanguage): ProgrammingLanguage {
  const code = withoutProse(cleanSource(source.slice(0, mostRead)));
  const [found] = languageIds
    .filter((id) => programmingLanguages[id].detect.sign.test(code))
    .sort((a, b) => programmingLanguages[a].detect.rank - programmingLanguages[b].detect.rank);
  if (found) return found;
  // What is left of C compiles as C++ too, but not the other way round.
  const isCFamily = /^[ \t]*#[ \t]*include\b|\b(int|bool|char|void)\** \**\w+\(/m.test(code);
  return isCFamily && chosen !== "c" ? "cpp" : chosen;
}

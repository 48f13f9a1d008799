import { cleanSource } from "../languages/drivers/source.ts";

export const languageNames = {
  python: "Python",
  javascript: "JavaScript",
  cpp: "C++",
  c: "C",
  /** No browser runs it, so the page gives the command. */
  java: "Java",
};

export type CodeLanguage = keyof typeof languageNames;

export const isCodeLanguage = (name: unknown): name is CodeLanguage =>
  typeof name === "string" && Object.hasOwn(languageNames, name);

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

/** What only one language would write. The first that matches wins. */
const signs: [CodeLanguage, RegExp][] = [
  [
    "python",
    /^[ \t]*(def \w+\(|from [\w.]+ import |import [\w., ]+$|for \w[\w, ()]* in .+:|while [^;?\n]+:\s*$)|^print\(|\b(map\(int,|int\(input\()/m,
  ],
  [
    "cpp",
    /^[ \t]*#[ \t]*include[ \t]*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|\bvector<\w|^[ \t]*public:/m,
  ],
  ["java", /^import java\.|\bSystem\.(out|in)\b|^[ \t]*public \w/m],
  [
    "javascript",
    /\brequire\(|\bconsole\.log\(|\bfunction\b[ \w]*\(|^[ \t]*((let|var) \w|const (\w+ =|[[{]))/m,
  ],
  ["c", /<stdbool\.h>|= *[mc]alloc\(|\b\w+ColSize\b|\bsize_t \w+_(rows|len)\b/],
];

/** A program shows its language well before this, and a longer search could hold up a paste. */
const mostRead = 20_000;

/** The language that a source is plainly in, or else `chosen`. Comments and strings do not count. */
export function languageOfSource(source: string, chosen: CodeLanguage): CodeLanguage {
  const code = withoutProse(cleanSource(source.slice(0, mostRead)));
  const found = signs.find(([, sign]) => sign.test(code))?.[0];
  if (found) return found;
  // What is left of C compiles as C++ too, but not the other way round.
  const isCFamily = /^[ \t]*#[ \t]*include\b|\b(int|bool|char|void)\** \**\w+\(/m.test(code);
  return isCFamily && chosen !== "c" ? "cpp" : chosen;
}

const endings: Record<string, CodeLanguage> = {
  py: "python",
  js: "javascript",
  cjs: "javascript",
  mjs: "javascript",
  cpp: "cpp",
  cc: "cpp",
  cxx: "cpp",
  c: "c",
  java: "java",
};

export const languageOfFile = (name: string): CodeLanguage | undefined =>
  Object.entries(endings).find(([ending]) => name.toLowerCase().endsWith(`.${ending}`))?.[1];

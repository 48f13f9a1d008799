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

/** What only one language would write. The first that matches wins. */
const signs: [CodeLanguage, RegExp][] = [
  [
    "cpp",
    /^[ \t]*#[ \t]*include[ \t]*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|^[ \t]*public:/m,
  ],
  ["java", /^import java\.|\bSystem\.(out|in)\b|^[ \t]*public (static |class |int)/m],
  [
    "python",
    /^[ \t]*(def \w+\(|from [\w.]+ import |import [\w., ]+$|for [\w, ()]+ in .+:)|\bmap\(int\b/m,
  ],
  [
    "javascript",
    /\brequire\(|\bconsole\.log\(|\bfunction\b[ \w]*\(|^[ \t]*((let|var) \w|const \w+ =)/m,
  ],
  ["c", /<stdbool\.h>|= *[mc]alloc\(|\b\w+ColSize\b|\bsize_t \w+_(rows|len)\b/],
];

/** The language that a source is plainly in, or else `chosen`. */
export function languageOfSource(source: string, chosen: CodeLanguage): CodeLanguage {
  const found = signs.find(([, sign]) => sign.test(source))?.[0];
  if (found) return found;
  // What is left of C compiles as C++ too, but not the other way round.
  const isCFamily = /^[ \t]*#[ \t]*include\b|\bint \w+\(/m.test(source);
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

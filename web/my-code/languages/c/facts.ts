import type { Slip } from "../../check/result.ts";
import type { LanguageFacts } from "../language.ts";

/** A statement of `main` that comes before any block, and that no `if` leads up to. */
const opensFile =
  /(?<=\bmain\s*\([^)]*\)\s*\{(?:[^{}]*;)?\s*)(?:\(void\)\s*)?(?:std::)?(?:freopen|ifstream\s+\w+)\s*\(\s*"(?!\/dev\/)([^"]+)"/;

const lineAt = (source: string, index: number): number => source.slice(0, index).split("\n").length;

/** C or C++ without its comments and whatever is under `#if`. No line moves. */
const unconditional = (source: string): string =>
  source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#\s*if[\s\S]*?#\s*endif/gm, (text) =>
    text.replace(/./g, " "),
  );

/** C and C++ say nothing when a file is missing. */
function slipInSource(source: string): Slip | undefined {
  const found = opensFile.exec(unconditional(source));
  // A program that names the file twice probably looks for it first.
  if (!found || source.split(`"${found[1]}"`).length > 2) return undefined;
  return { kind: "local-file", name: found[1], line: lineAt(source, found.index) };
}

export const c: LanguageFacts = {
  name: "C",
  endings: [".c"],
  fileName: "mine.c",
  indent: "    ",
  isCompiled: true,
  listing: "cpp",
  causes: {
    memory: /STATUS_NO_MEMORY/,
    recursion: /STACK_OVERFLOW/,
    arithmetic: /SIGFPE|DIVIDE_BY_ZERO/,
    "bad-access": /SIGSEGV|SIGBUS|ACCESS_VIOLATION|HEAP_CORRUPTION/,
  },
  slipInSource,
};

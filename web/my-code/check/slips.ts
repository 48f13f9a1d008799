// Causes that show in the source, or in how it crashed.
import type { Attempt, Slip } from "./result.ts";

const python2 = /^name '(xrange|raw_input|unichr|basestring|long)' is not defined/;
const missingFile =
  /No such file or directory: '(.+)'|ENOENT.*open '(.+)'|^(.+) \((?:No such file|The system cannot)/;
/** A statement of `main` that comes before any block, and that no `if` leads up to. */
const opensFile =
  /(?<=\bmain\s*\([^)]*\)\s*\{(?:[^{}]*;)?\s*)(?:\(void\)\s*)?(?:std::)?(?:freopen|ifstream\s+\w+)\s*\(\s*"(?!\/dev\/)([^"]+)"/;

const lineAt = (source: string, index: number): number => source.slice(0, index).split("\n").length;

/** C or C++ without its comments and whatever is under `#if`. No line moves. */
const unconditional = (source: string): string =>
  source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#\s*if[\s\S]*?#\s*endif/gm, (text) =>
    text.replace(/./g, " "),
  );

export function slipInCrash({ run }: Attempt): Slip | undefined {
  if (run.ending !== "crash" || !run.crash.line) return undefined;
  const { message = "", line } = run.crash;
  const old = python2.exec(message)?.[1];
  if (old) return { kind: "python-2", name: old, line };
  const file = missingFile.exec(message)?.slice(1).find(Boolean);
  return file ? { kind: "local-file", name: file, line } : undefined;
}

/** C and C++ say nothing when a file is missing. Ask this only of a program that fails at once. */
export function slipInSource(source: string): Slip | undefined {
  const found = opensFile.exec(unconditional(source));
  // A program that names the file twice probably looks for it first.
  if (!found || source.split(`"${found[1]}"`).length > 2) return undefined;
  return { kind: "local-file", name: found[1], line: lineAt(source, found.index) };
}

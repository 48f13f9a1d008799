import type { Crash } from "./runner.ts";

const causes: [Crash["cause"], RegExp][] = [
  ["memory", /bad_alloc|MemoryError|out of memory|STATUS_NO_MEMORY/],
  ["recursion", /RecursionError|StackOverflowError|Maximum call stack|too much rec|STACK_OVERFLOW/],
  ["index", /IndexError|IndexOutOfBounds|out_of_range/],
  ["arithmetic", /ZeroDivisionError|ArithmeticException|SIGFPE|DIVIDE_BY_ZERO/],
  ["bad-access", /SIGSEGV|SIGBUS|ACCESS_VIOLATION|HEAP_CORRUPTION/],
];

/** The line on which Python, JavaScript or Java names what was thrown; and C++'s two. */
const thrown =
  /^(?:Exception in thread ".*" )?([\w.$]*(?:Error|Exception))(?: \[\w+\])?(?:: (.*))?$|instance of '(.+)'(?:\s+what\(\):\s+(.*))?/gm;

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The first place in `file` that a compiler's complaint or a traceback points to. */
export function placeOf(text: string, file: string): { line?: number; column?: number } {
  const name = literally(file);
  // Python lists the innermost call last. A compiler's notes come before its error.
  const python = [...text.matchAll(new RegExp(`${name}", line (\\d+)`, "g"))].at(-1);
  const place = `${name}:(\\d+)(?::(\\d+))?`;
  const [, line, column] =
    python ?? text.match(`${place}: (?:fatal error|error|sorry)`) ?? text.match(place) ?? [];
  return { line: Number(line) || undefined, column: Number(column) || undefined };
}

/** Reads what a program that died left on standard error. `file` is its name there. */
export function crashFrom(stderr: string, file: string, status?: number | string): Crash {
  const last = [...stderr.matchAll(thrown)].at(-1);
  const name = last?.[1] ?? last?.[3];
  const message = last?.[2] ?? last?.[4];
  const evidence = `${last?.[0]} ${status} ${/FATAL ERROR.*/.exec(stderr)}`;
  const cause = causes.find(([, signs]) => signs.test(evidence))?.[0];
  const line = name ? placeOf(stderr, file).line : undefined;
  return { cause: cause ?? (name ? "exception" : "exit"), name, message, line, status };
}

// Reads crashes and complaints. A user's own command may run any language, so all their signs count.
import type { Slip } from "../check/result.ts";
import type { Crash } from "../check/runner.ts";
import { programmingLanguages } from "./index.ts";

const signs = Object.values(programmingLanguages);

const thrown = new RegExp(signs.flatMap(({ thrown }) => thrown?.source ?? []).join("|"), "gm");

/** The first that shows is the cause. */
const causes: Crash["cause"][] = ["memory", "recursion", "index", "arithmetic", "bad-access"];

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The first place in `file` that a compiler's complaint or a traceback points to. */
export function placeOf(text: string, file: string): { line?: number; column?: number } {
  const calls = signs.flatMap(({ beforeLine }) =>
    beforeLine ? [...text.matchAll(new RegExp(`${literally(file + beforeLine)}(\\d+)`, "g"))] : [],
  );
  const place = `${literally(file)}:(\\d+)(?::(\\d+))?`;
  // A compiler's notes come before its error.
  const [, line, column] =
    calls.at(-1) ?? text.match(`${place}: (?:fatal error|error|sorry)`) ?? text.match(place) ?? [];
  return { line: Number(line) || undefined, column: Number(column) || undefined };
}

/** Reads what a program that died left on standard error. `file` is its name there. */
export function crashFrom(stderr: string, file: string, status?: number | string): Crash {
  const [text, ...groups] = [...stderr.matchAll(thrown)].at(-1) ?? [];
  const [name, message]: (string | undefined)[] = groups.filter((group) => group !== undefined);
  const evidence = `${text} ${status} ${/FATAL ERROR.*/.exec(stderr)}`;
  const cause = causes.find((each) => signs.some((sign) => sign.causes[each]?.test(evidence)));
  const line = name ? placeOf(stderr, file).line : undefined;
  return { cause: cause ?? (name ? "exception" : "exit"), name, message, line, status };
}

export const remedyFor = (thrown = ""): string | undefined =>
  signs.map(({ remedies }) => remedies?.get(thrown)).find(Boolean);

export function slipInCrash({ message = "", line }: Crash): Slip | undefined {
  for (const [kind, sign] of signs.flatMap(({ slips = [] }) => slips)) {
    const name = sign.exec(message)?.[1];
    if (name && line) return { kind, name, line };
  }
  return undefined;
}

/** Ask this only of a program that fails at once. */
export const slipInSource = (source: string): Slip | undefined =>
  signs.map((sign) => sign.slipInSource?.(source)).find(Boolean);

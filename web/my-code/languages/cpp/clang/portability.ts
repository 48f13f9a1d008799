// Judges compile with GCC for 64 bits. What differs here must not be blamed on the program.
import type { Limitation } from "../../../check/runner.ts";

const tokens =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\blong\s+(?:long|double)\b|\w+/g;

const suffix = "_of_mine";

function widened(token: string): string {
  if (token.startsWith('"')) return token.replace(/(%[-+ 0*\d]*)l([diux])/g, "$1ll$2");
  return token
    .replace(/^long$/, "long long")
    .replace(/^(U?)LONG_(MAX|MIN)$/, "$1LLONG_$2")
    .replace(/^((?:\d+|0x[\da-f]+)u?)(l)$/i, "$1$2$2")
    .replace(/^(sto|ato|strto)(u?)l$/, "$1$2ll")
    .replace(/^(__builtin_(?:popcount|clz|ctz))l$/, "$1ll")
    .replace(/^labs$/, "llabs");
}

/** A `long` has 32 bits here. This is the same program with the judge's 64, line for line. */
export const withWideLong = (source: string): string => source.replace(tokens, widened);

export const mentionsLong = (source: string): boolean =>
  source.match(tokens)?.includes("long") ?? false;

const nameClash =
  /error: (?:reference to '(\w+)' is ambiguous|call to '(\w+)' is ambiguous|redefinition of '(\w+)' as different)/g;

/**
 * Every header is included here, so a global named `map`, `visit` or `y1` meets the library's own.
 * This gives such names a suffix, but not where they are plainly the library's.
 */
export function withoutClashes(source: string, complaint: string): string {
  const names = [...complaint.matchAll(nameClash)].flatMap((groups) => groups.slice(1));
  return source.replace(tokens, (token, at: number) => {
    if (!names.includes(token) || token.endsWith(suffix)) return token;
    const before = source.slice(Math.max(0, at - 20), at);
    const isMethod = /(\.|->)\s*$/.test(before) && /^\s*\(/.test(source.slice(at + token.length));
    return isMethod || /(std::|include\s*<)$/.test(before) ? token : token + suffix;
  });
}

export const withOwnNames = (complaint: string): string => complaint.replaceAll(suffix, "");

/** What GCC accepts and Clang does not, with the same line as Clang would have it. */
const repairs: [complaint: string, from: RegExp, to: string][] = [
  [
    "variable-sized object may not be initialized",
    /(\w+)((?:\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}([^;]*;)/,
    "$1$2$3 __builtin_memset($1, 0, sizeof $1);",
  ],
  ["a type specifier is required for all declarations", /^\s*main\s*\(/, "int main("],
];

export function repaired(source: string, complaint: string): string {
  const lines = source.split("\n");
  for (const [, line, message] of complaint.matchAll(/submitted\.\w+:(\d+):\d+: error: (.*)/g)) {
    const repair = repairs.find(([words]) => message.includes(words));
    const at = Number(line) - 1;
    if (repair && lines[at]) lines[at] = lines[at].replace(repair[1], repair[2]);
  }
  return lines.join("\n");
}

const limitations: [Limitation["reason"], RegExp, name?: string][] = [
  ["missing-module", /fatal error: '(.+)' file not found/],
  ["unsupported", /with exceptions disabled|undefined symbol: __cxa_/, "try, catch, throw"],
  ["unsupported", /error: .*WASI lacks (?:a true )?(\w+)/],
  ["unsupported", /error: .*(signal|Setjmp)\b.* (?:support|requires)/],
  ["unsupported", /error: variable-sized object/, "int a[n] = {…}"],
  ["unsupported", /error: .*'(__gnu_\w+|_Find_\w+|__builtin_ia32\w+)'/],
  ["unsupported", /undefined symbol: (pthread_\w+|[gs]etrlimit|system|fork)/],
  ["unsupported", /error: .*'(rlimit|[gs]etrlimit)'/],
  ["unsupported", /function signature mismatch: (\w+)/],
  ["memory", /array is too large|memory too small|stack frame size .* exceeds/],
];

/** Why a build that failed here might succeed at a judge. */
export function limitationOf(complaint: string): Limitation | undefined {
  for (const [reason, sign, name] of limitations) {
    const found = sign.exec(complaint);
    if (found) return { reason, name: name ?? found[1] };
  }
  return undefined;
}

/** `printf("%lld", v.size())` is right with 64 bits, and here prints four bytes of rubbish. */
export const narrowArgument =
  /:(\d+):\d+: warning: format specifies type '(?:unsigned )?long long' but the argument has type (?!.*\*')/;

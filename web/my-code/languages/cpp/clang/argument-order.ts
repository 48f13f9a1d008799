// In `f(read(), read())` a judge's GCC reads for the last argument first, and Clang for the first.
// So the first read is made to do them all, in GCC's order, and the others take what it has kept.
import { isBlank, nestingOf, partnerOf, tokensOf } from "./tokens.ts";

/** A header that has a place for each read's value. */
export const keptReads = `#ifdef __cplusplus
template <int, class Value> Value gridwave_value;
#define gridwave_kept(place, ...) gridwave_value<place, __typeof__(__VA_ARGS__)>
#else
static long long gridwave_values[1024][8];
#define gridwave_kept(place, ...) (*(__typeof__(__VA_ARGS__)*)gridwave_values[place])
#endif
`;

/** A function, a lambda or a macro with no parameters, up to the start of its body. */
const definition =
  /#\s*define\s+(\w+)(?:\(\))?[ \t](.*)|(\w+)\s*(?:\(\s*(?:void)?\s*\)|=\s*\[[^\]]*\]\s*(?:\(\))?)[\w\s>-]*\{/g;
/** It takes from a stream, or from a buffer digit by digit. */
const reading = /\b(cin|stdin|scanf|strto\w+)\b|\b(while|for)\b.*(\*=?\s*10\b|\b10\s*\*|<<\s*3\b)/s;
/** A call that is given nothing, or only the input. */
const bareCall = /\b(?:\w+(?:\.|->|::))*(\w+)(?:<[\w :]+>)? *\( *(stdin|(?:std::)?cin)? *\)/g;
/** What leads up to a list of arguments. */
const callee = /(?:\b(?!(?:if|for|while|switch|return|else|do)\b)(\w+)|>)\s*\(/g;

/** The calls that read input, by where they start. */
function readsIn(code: string): Map<number, string> {
  const readers = new Set(["getchar", "getchar_unlocked"]);
  const among = (text: string) =>
    [...text.matchAll(bareCall)].filter(
      ([call, name, stream]) => stream || readers.has(name) || call.includes("cin.get("),
    );
  for (const { 0: head, 1: macro, 2: line, 3: name, index } of code.matchAll(definition)) {
    const open = index + head.length - 1;
    const body = line ?? code.slice(open, partnerOf(code, open));
    if (reading.test(body) || among(body).length > 0) readers.add(macro ?? name);
  }
  return new Map(among(code).map((call) => [call.index, call[0]]));
}

/** The same program with its reads in GCC's order, line for line. Undefined if that is not plain. */
export function withGccsOrder(source: string): string | undefined {
  const code = tokensOf(source)
    .map((token) => (isBlank(token) || /^["']/.test(token) ? token.replace(/[^\n]/g, " ") : token))
    .join("");
  const reads = readsIn(code);
  const calls = new Map(
    [...code.matchAll(callee)].map((call) => [call.index + call[0].length - 1, call[1]]),
  );

  /** The reads within a bracket, in GCC's order. Braces and other commas go from the left. */
  function orderIn(open: number): number[] {
    const parts: number[][] = [[]];
    for (let at = open + 1, close = partnerOf(code, open); at < close; at++) {
      if (code[at] === ",") parts.push([]);
      if (reads.has(at)) parts[parts.length - 1].push(at);
      if (nestingOf(code[at]) <= 0) continue;
      parts[parts.length - 1].push(...orderIn(at));
      at = partnerOf(code, at);
    }
    return (calls.has(open) ? parts.reverse() : parts).flat();
  }

  const places = [...reads.keys()];
  const kept = (at: number) => `gridwave_kept(${places.indexOf(at)}, ${reads.get(at)})`;
  let [ordered, done] = ["", 0];
  for (const open of calls.keys()) {
    const inside = code.slice(open, partnerOf(code, open));
    // The calls in a lambda's statements come in their own turn.
    const order = open < done || inside.includes(";") ? [] : orderIn(open);
    const written = places.filter((at) => order.includes(at));
    if (order.every((at, turn) => at === written[turn])) continue;
    // A condition may skip a read, and a macro may do anything.
    const macros = [...code.matchAll(/#\s*define\s+(\w+)\(\s*[\w.]/g)].map(([, name]) => name);
    if (/\?|&&|\|\|/.test(inside) || macros.includes(calls.get(open) ?? "")) return undefined;
    const all = order.map((at) => `${kept(at)} = ${reads.get(at)}, `).join("");
    for (const at of written) {
      ordered += `${source.slice(done, at)}(${at === written[0] ? all : ""}${kept(at)})`;
      done = at + (reads.get(at)?.length ?? 0);
    }
  }
  return ordered + source.slice(done);
}

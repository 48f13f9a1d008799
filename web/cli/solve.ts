import { solve as solveGrid } from "../library/index.ts";
import { Misuse, parseFlags, pathFlags, pathOptions } from "./flags.ts";
import { readInput } from "./input.ts";
import { jsonPieces, note, printLine } from "./output.ts";

/** `gridwave solve`, given the arguments after its name. */
export async function solve(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, { ...pathFlags, json: { type: "boolean" } });
  const { rivals, ...options } = pathOptions(values);
  if (rivals) throw new Misuse("solve runs one algorithm at a time.");
  const { problem, text } = await readInput("solve", positionals);
  const solution = await solveGrid(problem, text, options);
  for (const sentence of solution.notes) note(sentence);
  await printLine(values.json ? jsonPieces(solution) : [solution.output]);
}

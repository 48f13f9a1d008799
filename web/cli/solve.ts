import { solve as solveGrid } from "../library/index.ts";
import { run } from "../library/run.ts";
import { Misuse, parseFlags, pathFlags, pathOptions } from "./flags.ts";
import { readInput } from "./input.ts";
import { jsonPieces, note, printLine } from "./output.ts";

/** `gridwave solve`, given the arguments after its name. */
export async function solve(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, { ...pathFlags, json: { type: "boolean" } });
  const { rivals, ...options } = pathOptions(values);
  if (rivals) throw new Misuse("solve runs one algorithm at a time.");
  const { problem, text } = await readInput("solve", positionals);
  const found = values.json
    ? await solveGrid(problem, text, options)
    : await run(problem, text, options, { fills: false });
  for (const sentence of found.notes) note(sentence);
  await printLine(values.json ? jsonPieces(found) : [found.output]);
}

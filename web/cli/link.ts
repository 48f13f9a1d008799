import { problemOf } from "../engine/problems.ts";
import { read, write } from "../engine/read.ts";
import { inputKey } from "../links/text.ts";
import { phrase } from "../words/messages/index.ts";
import { parseFlags, pathFlags, pathOptions } from "./flags.ts";
import { readInput } from "./input.ts";
import { note, printLine } from "./output.ts";
import { linkTo } from "./site.ts";

const longestForChat = 2000;

/** `gridwave link`, given the arguments after its name. */
export async function link(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, { ...pathFlags, site: { type: "string" } });
  const options = pathOptions(values);
  const { problem, text } = await readInput("link", positionals);
  const { grid, cases, messages } = await read(problem, text, options);
  // Writing a grid checks it, so a start that is off the grid is refused here and not in the page.
  await write(problem, grid, "bare");
  const input = cases.length > 1 ? await write(problem, cases, "judge") : "";
  const key = await inputKey(problemOf(problem), cases.length, input);
  const address = (await linkTo(values.site, { problem, grid })) + key;

  for (const message of messages) note(phrase("en", message));
  if (cases.length > 1 && !key) note(`The link holds the first of the ${cases.length} cases.`);
  if (address.length > longestForChat) {
    note(`The link has ${address.length} characters. Chat apps may cut it at ${longestForChat}.`);
  }
  await printLine([address]);
}

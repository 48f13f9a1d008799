import { rich } from "../../../web/element/markup.ts";
import { read } from "../../../web/engine/read.ts";
import { setExercise } from "../../../web/exercises/index.ts";
import { problemWords } from "../../../web/families/problems.ts";
import { decodeLink } from "../../../web/links/link.ts";
import { opened, textOf } from "../session.js";

/** The exercise that a link sets. */
export async function set(link) {
  const view = typeof link === "string" ? await decodeLink(link) : link;
  const session = await opened({ problem: view.problem, grid: view.grid });
  return setExercise({ session, view, signal: new AbortController().signal });
}

export const told = ({ verdict }) => textOf(rich(verdict.say()));

export async function firstExample(problem) {
  const [{ grid, breaks }] = problemWords[problem].examples;
  return (await read(problem, grid, { breaks })).grid;
}

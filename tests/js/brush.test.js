import { expect, test } from "vitest";
import { brushesOf, wallDigit } from "../../web/board/tiles.ts";
import { problemOf, problemTable } from "../../web/engine/problems.ts";
import { exampleBoard } from "../../web/page/playground/opening.ts";
import { opened } from "./session.js";

test.each(problemTable)("no brush of $id is in hand after it is left", async (problem) => {
  const session = await opened("p=boj-2206&g=00/10");
  const home = session.board;
  const visited = await exampleBoard(problem);
  const other = problem === home.problem ? { ...home, problem: problemOf("boj-16946") } : home;
  for (const brush of [undefined, ...brushesOf(problem).flat()]) {
    session.edit(visited);
    session.chooseTool(brush ?? session.tool);
    session.edit(other);
    expect(session.tool).toBe(wallDigit(other.problem));
  }
  session.cancel();
});

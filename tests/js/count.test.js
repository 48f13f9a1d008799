import { expect, test } from "vitest";
import { judgesCount, takesCount } from "../../web/board/count.ts";
import { answerFacts } from "../../web/display/explain.ts";
import { legendOf } from "../../web/display/legend.ts";
import { sceneAt } from "../../web/display/scenes.ts";
import { problemOf, problemTable } from "../../web/engine/problems.ts";
import { listings } from "../../web/families/generated/listings.ts";
import { problemWords } from "../../web/families/problems.ts";
import { decodeLink } from "../../web/links/link.ts";
import { exampleBoard } from "../../web/page/playground/opening.ts";
import { opened, pointAt, sentence } from "./session.js";

const counted = problemTable.filter((problem) => takesCount(problem));
const others = problemTable.filter((problem) => !takesCount(problem));
const idsOf = (problems) => problems.map(({ id }) => id);
const sample = "p=programmers-1844&g=10111/10101/10111/11101/00001";

/** The number that each cell shows, or "". A cell that a slide passes has it in its corner. */
function numbersOn(session, step, side = "right") {
  const { label, note } = sceneAt(session, session.board, side, step);
  const corner = (cell) => (session.board.problem.slides ? note(cell) : "");
  return Array.from(session.board.grid.cells, (_, cell) => label(cell) || corner(cell));
}

test.each(idsOf(counted))("%s is numbered from 0 or 1, and keeps its answer", async (id) => {
  const problem = problemOf(id);
  for (const example of problemWords[id].examples) {
    const { grid } = await exampleBoard(problem, example);
    const [own, moves, cells] = await Promise.all(
      [undefined, "moves", "cells"].map((count) => opened({ problem: id, grid, count })),
    );
    const [same, other] = judgesCount(problem) === "moves" ? [moves, cells] : [cells, moves];
    const { last } = own.playback.timeline;
    for (const step of [0, last >> 1, last - 1, last]) {
      const plusOne = numbersOn(moves, step).map((number) => number && `${Number(number) + 1}`);
      expect(numbersOn(cells, step)).toEqual(plusOne);
      expect(numbersOn(same, step)).toEqual(numbersOn(own, step));
    }
    expect(answerFacts(same)).toEqual(answerFacts(own));
    expect(other.solved.solution.output).toBe(own.solved.solution.output);

    const { path } = own.solved.solution;
    if (path.length === 0) {
      expect(answerFacts(other)).toEqual(answerFacts(own));
      continue;
    }
    const [, answer, onGoal, sign] = answerFacts(other)[0].match(/^(.*) = (\d+) \w+ (.) start$/);
    expect(answer).toBe(answerFacts(own)[0]);
    expect(Number(onGoal) + (sign === "+" ? 1 : -1)).toBe(Number.parseInt(answer, 10));
    // A cell that the path passes twice has no number.
    const isPassedTwice = path.indexOf(path.at(-1)) < path.length - 1;
    expect(numbersOn(other, last)[path.at(-1)]).toBe(isPassedTwice ? "" : onGoal);

    for (const step of [last >> 1, last]) {
      other.playback.cue(step);
      for (const [cell, number] of numbersOn(other, step).entries()) {
        const said = number && pointAt(other, Math.floor(cell / grid.cols), cell % grid.cols);
        // Of a cell with several states, the sentence starts with the first, which may not show.
        if (number && !said.includes("again"))
          expect(said).toMatch(RegExp(` ${number} ${other === moves ? "move" : "(cell|stop)"}`));
      }
    }
  }
});

test.each(idsOf(counted))("the listings of %s count as its judge does", (id) => {
  const first = judgesCount(problemOf(id)) === "cells" ? 1 : 0;
  for (const { source, marks } of Object.values(listings[id]))
    expect(source.split("\n")[marks.start - 1]).toMatch(RegExp(`\\] = ${first};?$`));
});

test.each(idsOf(others))("%s has no path's length to count, so count does nothing", async (id) => {
  const { grid } = await exampleBoard(problemOf(id));
  async function shown(count) {
    const session = await opened({ problem: id, grid, count });
    const { step, view } = session.playback;
    return [numbersOn(session, step), answerFacts(session), legendOf(session, session.board), view];
  }
  for (const count of ["moves", "cells"]) expect(await shown(count)).toEqual(await shown());
});

test.each([
  [`${sample}&mistake=right-and-down-only&count=moves`, "0", "0"],
  [`${sample}&mistake=moves-not-cells`, "1", "0"],
  [`${sample}&mistake=moves-not-cells&count=moves`, "1", "0"],
  ["p=leetcode-1293&g=00/00&breaks=0&mistake=cells-not-moves&count=cells", "0", "1"],
])("%s numbers its starts %s and %s", async (link, ...starts) => {
  const session = await opened(link);
  expect(["right", "wrong"].map((side) => numbersOn(session, 0, side)[0])).toEqual(starts);
});

test("a level's sentence names the number that its cells show", async () => {
  const session = await opened("p=leetcode-1293&g=000/000/000&breaks=0&count=cells");
  session.playback.configure({ grain: "level" });
  await session.playback.seek(({ levels }) => levels[2]);
  expect(sentence(session)).toContain("Take the 2 cells at 1 move, numbered 2;");
});

test("the count lasts through an edit, and ends with its problem", async () => {
  const session = await opened(`${sample}&count=moves`);
  session.edit({ ...session.board });
  expect(session.playback.view.count).toBe("moves");
  session.edit(await exampleBoard(problemOf("boj-2178")));
  expect(session.playback.view.count).toBeUndefined();
});

test.each([
  ["language=cpp", "cpp"],
  ["language=java", undefined],
  ["language=rust", undefined],
  ["mode=code&language=python", undefined],
])("a link with %s asks for the listing %s", async (keys, language) => {
  expect((await decodeLink(`${sample}&${keys}`)).language).toBe(language);
});

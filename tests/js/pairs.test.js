// Every mistake's two boards, on its own grid and on each example that exposes it.
import { describe, expect, test } from "vitest";
import { sceneAt } from "../../web/display/scenes.ts";
import { mistakes } from "../../web/engine/generated/mistakes.ts";
import { galleryGrid } from "../../web/engine/mistakes.ts";
import { read } from "../../web/engine/read.ts";
import { problemWords } from "../../web/families/problems.ts";
import { opened } from "./session.js";

const sides = ["right", "wrong"];

const scenesAt = (session, step) =>
  sides.map((side) => sceneAt(session, session.board, side, step));

const textOn = (scene, cell) =>
  [scene.label(cell), scene.note?.(cell), scene.tags?.at(cell)].filter(Boolean).join(" | ");

/** Each cell as it is drawn, but for the frames, since the red one hides the others. */
const looksOf = (scene) =>
  Array.from({ length: scene.rows * scene.cols }, (_, cell) => {
    const isCovered = scene.pieces.some(([at]) => at === cell);
    return [isCovered || scene.tone(cell), scene.inset?.(cell), textOn(scene, cell)].join();
  });

async function* exposing(problem, mistake) {
  const examples = problemWords[problem].examples.map(
    async ({ grid, breaks, goal }) => (await read(problem, grid, { breaks, goal })).grid,
  );
  for (const grid of await Promise.all([galleryGrid(problem, mistake), ...examples])) {
    const session = await opened({ problem, mistake, grid });
    if (!session.playback.comparison.harmless) yield session;
  }
}

/** The numbers of which one must be the answer; none where the answer is no cell's number. */
function answersOn(scene, { problem: { output }, grid }) {
  const numbersOn = (cell) => textOn(scene, cell).match(/\d+/g) ?? [];
  if (output === "leastTotal") return numbersOn(scene.marks.house[0]);
  if (["days", "bestColumn"].includes(output)) return [...grid.cells.keys()].flatMap(numbersOn);
  if (!["cells", "moves", "directions", "cost"].includes(output)) return [];
  // A path is listed from either end, and a cell that it passes twice has no number.
  const ends = [scene.path[0], scene.path.at(-1)].map(numbersOn);
  return ends.every((numbers) => numbers.length > 0) ? ends.flat() : [];
}

test.each([
  ["programmers-1844", "moves-not-cells", "2", "1"],
  ["boj-7576", "first-day-counted", "2", "3"],
  ["programmers-1844", "zero-for-no-path", "prints -1", "prints 0"],
  ["cses-1193", "path-backwards", "0 | prints D", "0 | prints R"],
  ["boj-2667", "sizes-unsorted", "A | prints 1 → 22", "A | prints 22 → 1"],
  ["programmers-154540", "sorted-as-text", "5 | prints 9 → 10", "5 | prints 10 → 9"],
  ["programmers-154540", "digits-as-text", "5 | A = 5", "5 | A = 53"],
  ["programmers-159993", "second-leg-unchecked", "prints -1", "prints 2 + (-1)"],
  ["boj-2667", "start-not-marked", "A", "A | ×2"],
  ["boj-1194", "one-exit-only", "1 | stops", "1 | goes on"],
  ["boj-1194", "key-used-up", "2 | queued", "2"],
  ["leetcode-317", "manhattan", "", "queued"],
  ["leetcode-317", "unreached-building", "", "1"],
])("on %s, the framed cell of %s reads '%s' and '%s'", async (problem, mistake, ...texts) => {
  const session = await opened({ problem, mistake, grid: await galleryGrid(problem, mistake) });
  const scenes = scenesAt(session, session.playback.step);
  expect(scenes.map((scene) => textOn(scene, scene.marks.differs[0]))).toEqual(texts);
});

describe.each(mistakes)("$id", ({ id, slow, problems }) => {
  test.each(problems)("on %s", async (problem) => {
    expect.hasAssertions();
    for await (const session of exposing(problem, id)) {
      const { step, timeline, comparison } = session.playback;
      const opening = scenesAt(session, step);
      const [right, wrong] = opening.map(looksOf);
      expect(wrong, "where it opens").not.toEqual(right);

      const [framed] = opening[1].marks.differs ?? [];
      if (framed !== undefined) expect(wrong[framed], "in the frame").not.toBe(right[framed]);
      else if (!slow) expect(comparison.divergence.kind, "with no frame").toBe("answer");

      const ends = scenesAt(session, timeline.last);
      const [rightEnd, wrongEnd] = ends.map((scene) => [looksOf(scene), scene.path]);
      expect(wrongEnd, "at the end").not.toEqual(rightEnd);

      for (const [at, side] of sides.entries()) {
        const [printed] = comparison.results()[side].output.match(/-?\d+/) ?? [];
        const shown = printed > 0 ? answersOn(ends[at], session.board) : [];
        if (shown.length > 0) expect(shown, `what the ${side} board ends in`).toContain(printed);
      }
    }
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { waitingAt } from "../../web/board/replay.ts";
import { captionOf } from "../../web/display/comparison.ts";
import { pictureOf } from "../../web/display/scenes.ts";
import { generate } from "../../web/engine/generate.ts";
import { mistakes } from "../../web/engine/generated/mistakes.ts";
import { compare, diagnose, galleryGrid } from "../../web/engine/mistakes.ts";
import { read } from "../../web/engine/read.ts";
import { Action } from "../../web/engine/trace.ts";
import { problemWords } from "../../web/families/problems.ts";
import { decodeLink, encodeLink } from "../../web/links/link.ts";
import { opened, pointAt, sentence } from "./session.js";

const pairs = mistakes.flatMap(({ id, slow, problems }) =>
  problems.map((problem) => ({ problem, mistake: id, slow })),
);

const firstExample = async (problem) =>
  (await read(problem, problemWords[problem].examples[0].grid)).grid;

const inGallery = async (problem, mistake) =>
  opened({ problem, mistake, grid: await galleryGrid(problem, mistake) });

const wrongCaption = (session) => captionOf(session, session.playback.comparison, "wrong");

/** A mistake that gives wrong answers, on a small grid, in any tie-breaks. */
const anyRun = fc
  .record({
    pair: fc.constantFrom(...pairs.filter(({ slow }) => !slow)),
    pattern: fc.constantFrom("random", "caves", "maze"),
    side: fc.integer({ min: 3, max: 7 }),
    seed: fc.nat(),
    order: fc.shuffledSubarray([..."UDLR"], { minLength: 4 }),
    parents: fc.boolean(),
  })
  .map(async ({ pair: { problem, mistake }, pattern, side, seed, order, parents }) => {
    const grid = await generate(problem, pattern, side, side, seed);
    const tieBreaks = { order: order.join(""), parents };
    return { problem, grid, ...(await compare(problem, mistake, grid, tieBreaks)) };
  });

const seeded = { seed: 1, numRuns: 400 };

test("every match, once opened by its link, prints the output that it matched", async () => {
  let reordered = 0;
  const property = fc.asyncProperty(anyRun, async (running) => {
    const { problem, grid, wrong } = await running;
    const { matches, tieBreaks } = await diagnose(problem, grid, wrong.output);
    for (const mistake of matches) {
      const link = await decodeLink(
        await encodeLink({ problem, grid, mistake, ...tieBreaks[mistake] }),
      );
      const shown = await compare(problem, link.mistake, link.grid, link);
      expect([shown.wrong.output, shown.harmless]).toEqual([wrong.output, false]);
      if (link.order) reordered++;
    }
  });
  await fc.assert(property, seeded);
  expect(reordered).toBeGreaterThan(0);
});

test("what is said of the entry at which two searches part is so", () =>
  fc.assert(
    fc.asyncProperty(anyRun, async (running) => {
      const { divergence, harmless, ...runs } = await running;
      if (!harmless) expect(divergence.step).toBeGreaterThanOrEqual(divergence.firstDifference);
      if (!(divergence?.entry >= 0)) return;
      const { kind, side, entry, step } = divergence;
      const own = runs[side].trace;
      const other = runs[side === "right" ? "wrong" : "right"].trace;
      const costsIn = ({ cell, layer, cost }, end = Infinity) =>
        cost.filter(
          (_, at) => at < end && cell[at] === own.cell[entry] && layer[at] === own.layer[entry],
        );
      expect(own.joined.findIndex((joined) => joined > entry)).toBe(step);
      if (kind === "again") expect(costsIn(own, entry)).toHaveLength(1);
      else expect(costsIn(other).length > 0).toBe(kind === "sooner");
      if (kind === "sooner") expect(Math.min(...costsIn(other))).toBeGreaterThan(own.cost[entry]);
    }),
    seeded,
  ));

test.each([
  ["boj-2206", "010/001/110", "-1"],
  ["programmers-1844", problemWords["programmers-1844"].examples[0].grid, "37"],
])("a match on %s plays and names the order that matched", async (problem, rows, output) => {
  const { grid } = await read(problem, rows);
  const { matches, tieBreaks } = await diagnose(problem, grid, output);
  const mistake = matches.find((id) => tieBreaks[id].order);
  const session = await opened({ problem, grid, mistake, ...tieBreaks[mistake] });
  expect(wrongCaption(session)).toEqual([expect.stringMatching(/^✗ .* \([↑↓←→]{4}\)$/), output]);
  expect(sentence(session)).toMatch(/Both try neighbours in the order \w+, \w+, \w+, \w+\.$/);
  expect(session.playback.view).toEqual({ mistake, ...tieBreaks[mistake] });
});

test.each(["flat-visited", "right-and-down-only"])(
  "on the opening grid, %s stops at the first state of the right path that it loses",
  async (mistake) => {
    const { right, wrong, divergence } = await compare(
      "boj-2206",
      mistake,
      await firstExample("boj-2206"),
    );
    const stateOf = ({ cell, layer, cost }, entry) =>
      `${cell[entry]} ${layer[entry]} ${cost[entry]}`;
    const held = new Set(Array.from(wrong.trace.cell, (_, entry) => stateOf(wrong.trace, entry)));
    const path = right.trace.subject.filter((_, step) => right.trace.action[step] === Action.Back);
    const lost = path.reverse().find((entry) => !held.has(stateOf(right.trace, entry)));
    expect(divergence).toMatchObject({ side: "right", entry: lost, onPath: true });
  },
);

test.each([
  ["boj-2206", "flat-visited", /only the right search queues \(1, 1\) with no wall broken\./],
  ["boj-2667", "duplicates-in-queue", /wrong search queues \(\d, \d\) in region A a second time/],
  ["boj-16946", "mod-in-place", /only the wrong search queues the wall \(\d, \d\)/],
  ["boj-16946", "counted-twice", /\(\d, \d\) gets \d, where it should get \d/],
  ["boj-2178", "moves-not-cells", /searches take the same steps, but give different answers/],
  ["boj-2178", "dfs-first-path", /the other gets there only by a longer way/],
  [
    "boj-2468",
    "diagonal-neighbours",
    /right search queues \(1, 1\) at water level 1 as a new start/,
  ],
  ["boj-2667", "diagonal-neighbours", /only the wrong search queues \(0, 4\) in region A/],
  ["boj-1194", "one-exit-only", /only the right search stops at \(0, 1\)/],
  ["programmers-67259", "queue-stops-early", /wrong search stops at \(3, 3\), though it has/],
  ["leetcode-317", "unreached-building", /this wave misses \(0, 0\)/],
  ["boj-4485", "start-is-free", /wrong search queues \(0, 0\) at a lower cost than the other/],
  ["boj-1261", "plain-queue", /at a lower cost than the other ever does\. The right path/],
])("the gallery says where %s and %s part", async (problem, mistake, words) => {
  expect(sentence(await inGallery(problem, mistake))).toMatch(words);
});

test("every gallery grid does harm, and its sentence is whole in both languages", async () => {
  for (const { problem, mistake } of pairs) {
    const session = await inGallery(problem, mistake);
    await session.playback.seek(session.playback.timeline.pause);
    expect(wrongCaption(session)[0]).toMatch(/^✗/);
    for (session.language of ["en", "ko"]) {
      expect(sentence(session), `${problem} ${mistake}`).not.toMatch(/undefined|NaN|\*\*| {2}/);
    }
  }
});

test.each([
  ["p=boj-2206&g=010/000&mistake=flat-visited", "does no harm"],
  ["p=boj-16946&g=010&mistake=counted-twice", "makes no difference"],
  ["p=boj-2178&g=111&mistake=mark-on-pop", "makes no difference"],
])("%s is not marked wrong", async (link, words) => {
  const session = await opened(link);
  expect(wrongCaption(session)[0]).toMatch(/^[^✗]*no harm here$/);
  expect(session.playback.timeline.pause).toBe(-1);
  expect(sentence(session)).toContain(words);
});

test.each([
  ["counted-twice", "1 + A 8 + A 8 + A 8 + A 8 = 33, printed as 3"],
  ["wall-not-counted", "~1~ + A 8~ + A 8~~ + A 8~~ + A 8~ = 8, printed as 8"],
])("pointing at the wrong board of %s gives its own sum", async (mistake, sum) => {
  const session = await opened(`p=boj-16946&g=000/010/000&mistake=${mistake}&step=end`);
  expect(pointAt(session, 1, 1, "wrong")).toBe(`Wrong · Wall (1, 1): ${sum}`);
  expect(pointAt(session, 1, 1, "right")).toMatch(/^Right · .* = 9, printed as 9$/);
});

test("on any wrong board, the line gives the number that the wall shows", async () => {
  for (const { problem, mistake } of pairs.filter((pair) => pair.problem === "boj-16946")) {
    const session = await inGallery(problem, mistake);
    await session.playback.seek(Infinity);
    const { cells, cols } = session.board.grid;
    for (const wall of [...cells.keys()].filter((cell) => cells[cell])) {
      const label = pictureOf(session, session.board, "wrong").label(wall);
      const line = pointAt(session, Math.floor(wall / cols), wall % cols, "wrong");
      expect(line.split(" ").at(-1), mistake).toBe(label);
    }
  }
});

test("what waits in a depth-first search is its calls, innermost first", async () => {
  const { playback } = await opened("p=boj-2178&g=1111&mistake=dfs-first-path");
  const { replay } = playback.comparison.wrong;
  expect([...waitingAt({ replay, step: 3 })].map((entry) => replay.cell[entry])).toEqual([2, 1, 0]);
});

test("a mistake that is too slow shows both counts of visits", async () => {
  const session = await inGallery("boj-16946", "bfs-per-wall");
  const [, right] = captionOf(session, session.playback.comparison, "right");
  const [title, wrong] = wrongCaption(session);
  expect(title).toContain("One search for each wall");
  const visitsIn = (caption) => Number(caption.match(/([\d,]+) visits/)[1].replaceAll(",", ""));
  expect(visitsIn(wrong)).toBeGreaterThan(visitsIn(right));
});

test("an order that is none is refused", async () => {
  const link = "p=boj-2206&g=00/00&mistake=flat-visited";
  await expect(decodeLink(`${link}&order=UULR`)).rejects.toMatchObject({ code: "option" });
  const { grid } = await decodeLink(link);
  const refused = compare("boj-2206", "flat-visited", grid, { order: "NESW" });
  await expect(refused).rejects.toMatchObject({ code: "option" });
});

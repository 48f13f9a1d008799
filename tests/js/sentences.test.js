import { describe, expect, test } from "vitest";
import { currentCell } from "../../web/board/replay.ts";
import { Tone } from "../../web/board/tones.ts";
import { pictureOf } from "../../web/display/scenes.ts";
import { Action } from "../../web/engine/trace.ts";
import { withView } from "../../web/links/keys.ts";
import { decodeLink, encodeLink } from "../../web/links/link.ts";
import { siteFolder } from "../../web/page/share/snippets.ts";
import { opened, pointAt, sentence } from "./session.js";

const stepsOf = ({ playback }) => [...playback.replay.action.keys()];

test.each([
  [
    "a path as a wave, a second visit and a walk back",
    "p=boj-2206&g=00110/10010",
    /again, since.*it is the goal.*Walk back to \(0, 0\).*6 cells$/s,
  ],
  [
    "regions as floods and then sums",
    "p=boj-16946&g=010",
    /region A begins.*region B begins.*Wall \(0, 1\): 1 \+ A 1 \+ B 1 = 3/s,
  ],
  [
    "the house as waves, with totals and cells that drop out",
    "p=leetcode-317&g=10010",
    /building 1 of 2.*1 cell that it never reached.*building 2 of 2.*total to 3/s,
  ],
])("the steps tell of %s", async (_, link, story) => {
  const session = await opened(link);
  const said = [];
  for (const step of stepsOf(session)) {
    await session.playback.seek(step);
    said.push(sentence(session));
  }
  expect(said.join("\n")).toMatch(story);
});

describe("pointing in mid-playback says what is known so far", () => {
  test("of a region, and of a wall", async () => {
    const session = await opened("p=boj-16946&g=0001/0110&step=1");
    expect(pointAt(session, 0, 1)).toBe("(0, 1) is in region A, which has 3 cells so far");
    expect(pointAt(session, 1, 3)).toBe("(1, 3): not reached yet");
    expect(pointAt(session, 1, 1)).toBe("(1, 1): no number yet");
    await session.playback.seek(session.playback.timeline.last - 1);
    expect(pointAt(session, 0, 1)).toBe("(0, 1) is in region A, of 4 cells");
    expect(pointAt(session, 1, 1)).toBe("Wall (1, 1): 1 + A 4~ + A 4~ = 5, printed as 5");
  });

  test("of land, whose sum is the number on it at every step", async () => {
    const session = await opened("p=leetcode-317&g=10201/00000/00100");
    for (const step of stepsOf(session).slice(0, -1)) {
      await session.playback.seek(step);
      const label = pictureOf(session, session.board).label(7);
      expect(pointAt(session, 1, 2)).toMatch(
        label ? new RegExp(` ${label} so far$`) : /not reached/,
      );
    }
  });

  test("and at the end of a layer, that a cell is never reached in it", async () => {
    const session = await opened("p=boj-2206&g=010&layer=0");
    expect(pointAt(session, 0, 2)).toBe("(0, 2): never reached with no wall broken");
  });
});

test("no total is given for land that is crossed out", async () => {
  const session = await opened("p=leetcode-317&g=10201/00200/00200");
  let crossed = 0;
  for (const step of stepsOf(session)) {
    await session.playback.seek(step);
    const { moment } = session.playback;
    if (moment.replay.action[step] !== Action.Take) continue;
    const cell = currentCell(moment);
    if (pictureOf(session, session.board).tone(cell) !== Tone.Dropped) continue;
    crossed++;
    expect(sentence(session)).toContain("has already dropped out");
    expect(pointAt(session, Math.floor(cell / 5), cell % 5)).toContain("has dropped out");
  }
  expect(crossed).toBe(5);
});

test.each([
  ["p=boj-2178&g=111/111/111", 2, "Take the 2 cells at 1 move; 3 neighbours join the queue."],
  ["p=boj-2178&g=1111111111111", -3, "Walk back 2 moves, to (0, 2)."],
  ["p=boj-16946&g=000/101", -2, "In row 1, 2 cells each add themselves"],
])("by level, %s speaks of the whole of level %i", async (link, level, words) => {
  const session = await opened(link);
  session.playback.configure({ grain: "level" });
  await session.playback.seek(({ levels }) => levels.at(level));
  expect(sentence(session)).toContain(words);
});

test.each([
  ["mistake=flat-visited&step=999", { mistake: "flat-visited", step: "end" }],
  ["mistake=flat-visited&step=0", { mistake: "flat-visited", step: 0 }],
  ["mistake=flat-visited&layer=1", { mistake: "flat-visited" }],
  ["layer=1&step=4", { layer: 1, step: 4 }],
  ["layer=2&step=end", {}],
])("the view of %s makes a link to the same moment", async (keys, view) => {
  const bare = "p=boj-2206&g=00110/10010";
  const { playback } = await opened(`${bare}&${keys}`);
  expect(playback.view).toEqual(view);
  const again = (await opened(withView(bare, playback.view))).playback;
  expect([again.step, again.layer]).toEqual([playback.step, playback.layer]);
});

test("a view leaves a packed grid at the end of its link", async () => {
  const grid = { rows: 20, cols: 20, cells: new Uint8Array(400) };
  const link = withView(await encodeLink({ problem: "boj-2206", grid }), { step: "end" });
  expect(link).toMatch(/^p=boj-2206&step=end&z=[\w-]+$/);
  expect(await decodeLink(link)).toMatchObject({ step: "end", grid });
});

test.each([
  "my site",
  "my site.com",
  "blog",
  "me@blog.com",
  "https://my%20site",
  "a..b",
  "ftp://a.b",
])("%j is not the address of a site", (typed) => expect(siteFolder(typed)).toBeUndefined());

// Playback while one wave or one layer shows alone.
import { expect, test, vi } from "vitest";
import { currentEntry } from "../../web/board/replay.ts";
import { layerShown } from "../../web/display/layers.ts";
import { pictureOf } from "../../web/display/scenes.ts";
import { stepsToShow } from "../../web/page/share/gif.ts";
import { opened, sentence } from "./session.js";

const house = "p=leetcode-317&g=10201/00000/10001";

/** Presses Play, and gives each step that shows, with its sentence, until `enough` have or it stops. */
async function played(session, enough = Infinity) {
  const { playback } = session;
  let [frame, now] = [undefined, performance.now()];
  vi.stubGlobal("requestAnimationFrame", (next) => {
    frame = next;
    return 1;
  });
  await playback.toggle();
  const seen = [{ step: playback.step, said: sentence(session) }];
  while (playback.playing && seen.length < enough) {
    now += 20;
    frame(now);
    if (playback.step !== seen.at(-1).step) {
      seen.push({ step: playback.step, said: sentence(session) });
    }
  }
  return seen;
}

const layerAt = ({ playback: { replay } }, step) => replay.layer[currentEntry({ replay, step })];

test("a wave plays alone, under its own sentences, in the GIF too", async () => {
  const session = await opened(`${house}&wave=1`);
  const seen = await played(session);
  const steps = seen.map(({ step }) => step);
  // A start, the building, ten cells of land and an end, after as many of the first wave.
  expect(steps).toEqual([...Array.from({ length: 13 }, (_, at) => 13 + at), 52]);
  expect(stepsToShow(session.playback.timeline)).toEqual(steps);
  expect(seen[0].said).toBe("Start a wave from (0, 4), building 2 of 4.");
  expect(seen[2].said).toContain("(1, 4) is 1 move from this building");
  expect(seen.at(-1).said).toBe("This wave adds 5 to the best spot, (1, 0), whose total is 12.");
});

test("it repeats from its own start", async () => {
  const session = await opened(`${house}&wave=1&step=25`);
  session.playback.loop = true;
  expect((await played(session, 3)).map(({ step }) => step)).toEqual([25, 52, 13]);
});

test("the GIF of a long wave keeps to that wave's levels", async () => {
  const rows = ["1".padEnd(16, "0"), ...Array(14).fill("0".repeat(16)), "1".padStart(16, "0")];
  const session = await opened(`p=leetcode-317&g=${rows.join("/")}&wave=1`);
  const frames = stepsToShow(session.playback.timeline).slice(0, -1);
  expect(frames.length).toBeGreaterThan(28);
  expect(new Set(frames.map((step) => layerAt(session, step)))).toEqual(new Set([1]));
});

test("a step's number is the same moment as with every wave", async () => {
  for (const step of [3, 17, 30]) {
    const [alone, all] = await Promise.all(
      ["&wave=1", ""].map((keys) => opened(`${house}&step=${step}${keys}`)),
    );
    expect(alone.playback.moment).toEqual(all.playback.moment);
    expect(alone.playback.view).toEqual({ wave: 1, step });
  }
});

test.each([
  ["p=boj-2206&g=00110/10010", 0],
  ["p=boj-2206&g=00110/10010", 1],
  ["p=boj-1600&g=0000100/0000100/0000100&breaks=1", 1],
  ["p=boj-1194&g=a.%23...1/%23.%23A%23%23%23/%23.0...%23", 1],
  ["p=boj-10026&g=RGB/GRB", 1],
  ["p=boj-2468&g=1,3,1/3,2,3", 1],
])("%s plays the steps of layer %i, and no others", async (link, layer) => {
  const session = await opened(`${link}&layer=${layer}`);
  const { playback, board } = session;
  const { replay, timeline } = playback;
  const steps = (await played(session)).map(({ step }) => step);
  const own = [...replay.action.keys()].filter((step) => layerAt(session, step) === layer);
  expect(steps).toEqual(expect.arrayContaining([...own, timeline.last]));
  expect(steps.length).toBeLessThan(timeline.last);

  // Another layer's step is played only for the cells that it brings to this one.
  for (const step of steps.slice(0, -1).filter((each) => !own.includes(each))) {
    const queued = [];
    for (const at of [step - 1, step]) {
      await playback.seek(at);
      queued.push(pictureOf(session, board).marks.queued.length);
    }
    expect(queued[1]).toBeGreaterThan(queued[0]);
  }

  playback.configure({ grain: "level" });
  await playback.seek(Infinity);
  expect(steps).toEqual(expect.arrayContaining((await played(session)).map(({ step }) => step)));
});

test("the level of water that is named is the one on the board", async () => {
  const session = await opened("p=boj-2468&g=1,3,1/3,2,3&layer=2");
  expect(layerShown(session, session.playback.step)).toBe("Water level 2");
  expect(layerShown(session, 1)).toBe("Water level 0");
});

test("with the layer let go, every step plays again", async () => {
  const session = await opened(`${house}&wave=1`);
  session.playback.setLayers({});
  expect(await played(session)).toHaveLength(53);
});

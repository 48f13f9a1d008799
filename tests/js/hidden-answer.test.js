// The one gate: what is kept back cannot be read from a session, whoever asks.
import { expect, test, vi } from "vitest";
import { opened } from "./session.js";

const house = "p=leetcode-317&g=10201/00000/00100";
const maze = "p=boj-2206&g=00110/10010";

function membersOf(owner) {
  const names = [];
  for (let at = owner; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    names.push(...Object.getOwnPropertyNames(at));
  }
  return names;
}

/** The path to each output that a field or a getter leads to, so a new one is searched too. */
function outputsIn(value, path = "", seen = new Set()) {
  if (!value || typeof value !== "object" || ArrayBuffer.isView(value) || seen.has(value))
    return [];
  seen.add(value);
  // A problem's `output` is the kind of thing that it prints.
  const names = membersOf(value).filter((name) => name !== "answerKey" && name !== "problem");
  return names.flatMap((name) =>
    name === "output" ? [path] : outputsIn(value[name], `${path}.${name}`, seen),
  );
}

const keepers = {
  "a hidden answer": (playback, keeps) => playback.hide(keeps),
  "an exercise": (playback, keeps) => playback.lock(keeps),
};

for (const [keeper, keep] of Object.entries(keepers)) {
  test.each([maze, house, "p=free&g=111/191&algorithm=bfs+astar", `${maze}&mistake=flat-visited`])(
    `with ${keeper}, nothing in the session of %s leads to an output`,
    async (link) => {
      const session = await opened(link);
      keep(session.playback, true);
      expect(outputsIn(session)).toEqual([]);
      expect(session.playback.comparison?.results()).toBeUndefined();
      expect([session.isSolved, session.disclose("secret")]).toEqual([true, undefined]);

      keep(session.playback, false);
      expect(outputsIn(session)).toContain(".answer.solved.solution");
      expect(session.disclose("secret")).toBe("secret");
    },
  );
}

test("the routes to a cell that is pointed at are a part of the answer", async () => {
  const { playback, pointing } = await opened(house);
  pointing.at(7);
  const routes = await vi.waitUntil(() => pointing.reply, { timeout: 20_000, interval: 1 });
  playback.hide(true);
  expect(pointing.reply).toBeUndefined();
  playback.hide(false);
  expect(pointing.reply).toBe(routes);
});

test("listeners hear an edit once, with the last answer's recording already gone", async () => {
  const session = await opened(maze);
  const heard = [];
  const stop = session.subscribe(() => heard.push([session.board, session.playback.replay]));
  const board = { ...session.board };
  session.edit(board);
  stop();
  expect(heard).toEqual([[board, undefined]]);
});

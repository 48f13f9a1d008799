import type { Board } from "../state/board.ts";
import type { Moment } from "../state/moment.ts";
import type { Solved } from "../state/solved.ts";
import { bareTones } from "../state/tones.ts";
import { replayedHouseScene, solvedHouseScene } from "./house-scene.ts";
import { replayedPathScene, solvedPathScene } from "./path-scene.ts";
import { replayedRegionsScene, solvedRegionsScene } from "./regions-scene.ts";
import type { Scene } from "./scene.ts";

function sceneOfKind(board: Board, solved: Solved): Scene {
  if (solved.kind === "path") return solvedPathScene(board, solved);
  if (solved.kind === "regions") return solvedRegionsScene(board, solved);
  return solvedHouseScene(board, solved);
}

/** The answer may be an edit behind: a cell that has changed since shows bare, and at once. */
export function solvedScene(board: Board, answer: { board: Board; solved: Solved }): Scene {
  const [now, then] = [board.grid.cells, answer.board.grid.cells];
  const { tones } = answer.solved;
  const bare = bareTones(board.problem);
  const scene = sceneOfKind(board, answer.solved);
  return {
    ...scene,
    tone: (cell) => (now[cell] === then[cell] ? tones[cell] : bare[now[cell]]),
    label: (cell) => (now[cell] === then[cell] ? scene.label(cell) : ""),
  };
}

export function replayedScene(board: Board, moment: Moment, layer?: number): Scene {
  const { first, overview } = moment.replay;
  if (!overview) return replayedHouseScene(board, moment);
  const scene =
    board.problem.kind === "path"
      ? replayedPathScene(board, moment, layer)
      : replayedRegionsScene(board, moment);
  if (layer !== undefined) return scene;
  const { best, stages } = overview;
  const joined = moment.replay.joined[moment.step];
  // A difference's sign bit tells whether an entry has joined, with no branch to guess at.
  const farTone = (cell: number): number =>
    stages[3 * cell + ((first[cell] - joined) >>> 31) + ((best[cell] - joined) >>> 31)];
  return { ...scene, farTone };
}

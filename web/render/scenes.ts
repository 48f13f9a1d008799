import type { Board } from "../state/board.ts";
import type { Moment } from "../state/moment.ts";
import { tonesAt } from "../state/overview.ts";
import type { Solved } from "../state/solved.ts";
import { bareTones } from "../state/tones.ts";
import { replayedHouseScene, solvedHouseScene } from "./house-scene.ts";
import { replayedPathScene, solvedPathScene } from "./path-scene.ts";
import { replayedRegionsScene, solvedRegionsScene } from "./regions-scene.ts";
import { bareScene, type Scene } from "./scene.ts";

function sceneOfKind(board: Board, solved: Solved): Scene {
  if (solved.kind === "path") return solvedPathScene(board, solved);
  if (solved.kind === "regions") return solvedRegionsScene(board, solved);
  return solvedHouseScene(board, solved);
}

function lookUp(digits: Uint8Array, bare: number[]): Uint8Array {
  const tones = new Uint8Array(digits.length);
  for (let at = 0; at < tones.length; at++) tones[at] = bare[digits[at]];
  return tones;
}

export function unsolvedScene(board: Board): Scene {
  const bare = bareTones(board.problem);
  return {
    ...bareScene(board),
    tones: (from, to) => lookUp(board.grid.cells.subarray(from, to), bare),
  };
}

function patched(tones: Uint8Array, now: Uint8Array, then: Uint8Array, bare: number[]): Uint8Array {
  for (let at = 0; at < tones.length; at++) if (now[at] !== then[at]) tones[at] = bare[now[at]];
  return tones;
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
    tones(from, to) {
      if (now === then) return tones.subarray(from, to);
      return patched(tones.slice(from, to), now.subarray(from, to), then.subarray(from, to), bare);
    },
    label: (cell) => (now[cell] === then[cell] ? scene.label(cell) : ""),
  };
}

export function replayedScene(board: Board, moment: Moment, layer?: number): Scene {
  const { overview } = moment.replay;
  if (!overview) return replayedHouseScene(board, moment);
  const scene =
    board.problem.kind === "path"
      ? replayedPathScene(board, moment, layer)
      : replayedRegionsScene(board, moment);
  if (layer !== undefined) return scene;
  const joined = moment.replay.joined[moment.step];
  return { ...scene, tones: (from, to) => tonesAt(overview, joined, from, to) };
}

import type { Board } from "../state/board.ts";
import type { Moment } from "../state/moment.ts";
import type { Solved } from "../state/solved.ts";
import { replayedHouseScene, solvedHouseScene } from "./house-scene.ts";
import { replayedPathScene, solvedPathScene } from "./path-scene.ts";
import { replayedRegionsScene, solvedRegionsScene } from "./regions-scene.ts";
import type { Scene } from "./scene.ts";

/** `solved` may be an edit behind `board`: a stroke shows before its answer arrives. */
export function solvedScene(board: Board, solved: Solved): Scene {
  if (solved.kind === "path") return solvedPathScene(board, solved);
  if (solved.kind === "regions") return solvedRegionsScene(board, solved);
  return solvedHouseScene(board, solved);
}

export function replayedScene(board: Board, moment: Moment, layer?: number): Scene {
  if (board.problem.kind === "path") return replayedPathScene(board, moment, layer);
  if (board.problem.kind === "regions") return replayedRegionsScene(board, moment);
  return replayedHouseScene(board, moment);
}

import type { Board } from "../../board/board.ts";
import type { Replay } from "../../board/replay.ts";
import { pathTo, summariseLayers } from "../common/digest.ts";
import { layeredWave, withOverview } from "../common/wave.ts";

export const summarise = summariseLayers;

export const index = (board: Board, replay: Replay): Replay =>
  withOverview(board, replay, layeredWave);

export const inquire = pathTo;

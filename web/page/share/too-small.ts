// Where a board that is to be solved would have cells too small to work from.

import type { Board } from "../../board/board.ts";
import { boardRoom } from "../../display/poster.ts";
import type { PlaybackView } from "../../links/keys.ts";
import type { Demands } from "../../model/session.ts";
import { layOutPanes } from "../../render/panes.ts";
import { unsolvedScene } from "../../render/scene.ts";
import { fitsOnPaper, leastOnPaper } from "../handout/paper.ts";

export type Medium = "phone" | "picture" | "paper";

/** The most that an exercise's board gets of a screen of 360 × 740. */
const phone = { width: 329, height: 538 };

const known = new WeakMap<Board | Demands, Medium[]>();

function measure(board: Board, quiz: PlaybackView["quiz"], demands?: Demands): Medium[] {
  const { problem, grid } = board;
  const scenes = demands?.scenes ?? [unsolvedScene(board)];
  const fitsIn = ({ width, height }: typeof phone): boolean =>
    !demands ||
    layOutPanes(grid, demands.layers?.length || 1, width, height)[0].cell >= demands.leastCell;
  const fits: Record<Medium, boolean> = {
    phone: fitsIn(phone),
    picture: fitsIn(boardRoom),
    paper: fitsOnPaper(grid, leastOnPaper(problem, quiz, scenes)),
  };
  return (Object.keys(fits) as Medium[]).filter((medium) => !fits[medium]);
}

/**
 * With no exercise there is only the handout, which asks for the answer. An exercise is measured
 * once, as it is set, so trying it out changes nothing.
 */
export function tooSmallOn(
  board: Board,
  quiz: PlaybackView["quiz"] = "answer",
  demands?: Demands,
): Medium[] {
  const media = known.get(demands ?? board) ?? measure(board, quiz, demands);
  known.set(demands ?? board, media);
  return media;
}

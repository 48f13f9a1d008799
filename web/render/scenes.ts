import type { Board } from "../model/board.ts";
import type { Solved } from "../model/solved.ts";
import { bareTones } from "../model/tones.ts";
import { bareScene, type Scene } from "./scene.ts";

/** An answer, the board that it answers, and its view's picture of it. */
export interface Answer {
  board: Board;
  solved: Solved;
  scene: Scene;
}

export function unsolvedScene(board: Board): Scene {
  const bare = bareTones(board.problem);
  const { cells, cols } = board.grid;
  const row = new Uint8Array(cols);
  return {
    ...bareScene(board),
    tones(from, to) {
      for (let cell = from; cell < to; cell++) row[cell - from] = bare[cells[cell]];
      return row.subarray(0, to - from);
    },
  };
}

/** The answer may be an edit behind: a cell that has changed since shows bare, and at once. */
export function solvedScene(board: Board, answer: Answer): Scene {
  const [now, then] = [board.grid.cells, answer.board.grid.cells];
  const { tones } = answer.solved;
  const bare = bareTones(board.problem);
  const { scene } = answer;
  const row = new Uint8Array(board.grid.cols);
  // The ends and the tokens are the board's own, however old the answer.
  const { marks, note, pieces } = bareScene(board);
  return {
    ...scene,
    marks: { ...scene.marks, ...marks },
    pieces,
    note: now === then ? scene.note : note,
    tone: (cell) => (now[cell] === then[cell] ? tones[cell] : bare[now[cell]]),
    tones(from, to) {
      if (now === then) return tones.subarray(from, to);
      row.set(tones.subarray(from, to));
      for (let cell = from; cell < to; cell++) {
        if (now[cell] !== then[cell]) row[cell - from] = bare[now[cell]];
      }
      return row.subarray(0, to - from);
    },
    label: (cell) => (now[cell] === then[cell] ? scene.label(cell) : ""),
  };
}

// What can be said of any path from a start to a goal.
import { count } from "../../content/board.en.ts";

export const routeWords = {
  marksEnds: "A start, B goal",
  countsCells: "counts cells",
  countsMoves: "counts moves",
  cells: (cells: number) => count(cells, "cell"),
  moves: (moves: number) => count(moves, "move"),
  noPath: "no path",
  foundCells: (moves: number) =>
    `${count(moves, "move")} + the start = **${count(moves + 1, "cell")}**`,
  foundMoves: (moves: number) =>
    `${count(moves + 1, "cell")} − the start = **${count(moves, "move")}**`,
  missed: (reached: number, farthest: number) =>
    reached === 0
      ? "The start is a wall, so the search cannot begin."
      : `The queue ran dry after **${count(reached, "cell")}**, at most ${count(farthest, "move")} from the start, without meeting the goal.`,
  movesAndCells: (moves: number) => `${count(moves, "move")}, ${count(moves + 1, "cell")}`,
};

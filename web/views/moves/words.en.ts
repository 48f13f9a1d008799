import { count } from "../../content/board.en.ts";
import { routeWords } from "../common/route-words.en.ts";

const jumps = (made: number): string => (made ? count(made, "jump") : "no jump");

export const en = {
  ...routeWords,
  question: (countsCells: boolean, budget: number) =>
    `How many ${countsCells ? "cells are on" : "moves are in"} a shortest path${budget ? ` that may make ${count(budget, "jump")}` : ""}, if there is one?`,
  knightQuestion: "How few moves take the knight from A to B?",
  newMove: "Move to a new neighbour",
  onFoot: "No jump made",
  afterJump: "After a jump",
  jump: "Jump",
  jumpCount: (made: number) => count(made, "jump"),
  jumpFields: "row, column, jumps made",
  afterJumps: (made: number) => `with ${jumps(made)} made`,
  jumpsUsed: (made: number, budget: number) => `uses ${made} of ${count(budget, "jump")}`,

  alreadyThere: "The start is the goal, so it takes **0 moves**.",
  foundByKnight: (moves: number) =>
    `The wave first lands on B after **${count(moves, "move")}**, so no way is shorter.`,
  foundByJumps: (steps: number, made: number) =>
    `${count(steps, "step")} + ${count(made, "jump")} = **${count(steps + made, "move")}**`,
  byJumps: (made: number, added: number): string =>
    added === 1
      ? "It is a jump away."
      : `${made === added ? "All" : made} of them ${made === 1 ? "is" : "are"} a jump away.`,
  noJumpLeft: "No jump is left.",
  orSooner: (moves: number) => `or ${count(moves, "move")} by jumping more`,
};

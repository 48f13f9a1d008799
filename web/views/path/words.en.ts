import { count } from "../../content/board.en.ts";
import { routeWords } from "../common/route-words.en.ts";

export const en = {
  ...routeWords,
  unbroken: "No wall broken",
  afterBreak: "After a break",
  broken: "Broken wall",
  entered: "Wall tried",
  brokenCount: (broken: number) => `${broken} broken`,
  brokenFields: "row, column, walls broken",
  withBroken: (broken: number) => `with ${broken ? count(broken, "wall") : "no wall"} broken`,
  question: (countsCells: boolean, breaks: number) =>
    `How many ${countsCells ? "cells are on" : "moves are in"} a shortest path${breaks ? ` that may break ${count(breaks, "wall")}` : ""}, if there is one?`,

  breaksAt: (at: string) => `breaks ${at}`,
  breaksWalls: (walls: number) => `breaks ${count(walls, "wall")}`,
  orSooner: (moves: number) => `or ${count(moves, "move")} by breaking more`,
};

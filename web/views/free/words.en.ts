import { count, number } from "../../content/board.en.ts";
import type { Frontier } from "../../state/replay.ts";
import { notation } from "./notation.ts";

export const en = {
  ...notation,
  number,
  cost: (cost: number) => `cost ${number(cost)}`,
  price: (price: number) => `costs ${price} to enter`,
  dearer: "cost that much",
  marksEnds: "A start, B goal",
  keys: { ...notation.keys, dijkstra: ": cost" },
  ground: "Rough ground",
  groundReached: "Rough, reached",
  soFar: "Cost so far",
  question: (name: string) => `What does the path that ${name} finds cost?`,

  noPath: "no path",
  moves: (moves: number) => count(moves, "move"),
  taken: (cells: number) => `${count(cells, "cell")} taken`,
  dearerBy: (more: number) => `${number(more)} more than the cheapest`,
  endOnWall: "The start or the goal is on a wall, so there is no path. Drag it onto open ground.",
  missed: (name: string, cells: number) =>
    `${name} takes the ${count(cells, "cell")} that it can reach, and the goal is not among them.`,
  found: (name: string, cells: number, cost: number) =>
    `${name} takes ${count(cells, "cell")}, and finds a path that costs **${number(cost)}**.`,
  cheapest: "No path is cheaper.",
  cheapestHere: "Here no path is cheaper, but this search does not promise that.",
  notCheapest: (more: number, least: number) =>
    `That is **${number(more)} more** than the cheapest, which costs ${number(least)}.`,

  start: (at: string, frontier: Frontier) => `Put the start, **${at}**, in the ${frontier}.`,
  take: {
    bfs: (at: string, _key: string) => `Take **${at}**, which has waited longest.`,
    dfs: (at: string, _key: string) => `Take **${at}**, from the top of the stack.`,
    dijkstra: (at: string, key: string) => `Take **${at}**, with the least cost so far: ${key}.`,
    astar: (at: string, key: string) => `Take **${at}**, with the least f: ${key}.`,
    greedy: (at: string, key: string) =>
      `Take **${at}**, which looks nearest to the goal: h ${key}.`,
  },
  level: {
    bfs: (cells: number, moves: number) =>
      `Take **${count(cells, "cell")}** at ${count(moves, "move")} from the start.`,
    dijkstra: (cells: number, cost: number) =>
      `Take **${count(cells, "cell")}** at cost ${number(cost)}.`,
    astar: (cells: number, f: number) => `Take **${count(cells, "cell")}** with f ${number(f)}.`,
  },
  // It follows a number, and "f 4. 1 neighbour" would read as 4.1.
  joining: (added: number, frontier: Frontier) =>
    added === 0
      ? `Nothing joins the ${frontier}.`
      : `Then ${count(added, "neighbour")} ${added === 1 ? "joins" : "join"} the ${frontier}.`,
  goal: {
    bfs: (at: string) =>
      `Take **${at}**: it is the goal. No path has fewer moves, but a queue pays no heed to costs.`,
    dfs: (at: string) =>
      `Take **${at}**: it is the goal. Depth first keeps the first path that it finds, however long.`,
    dijkstra: (at: string) =>
      `Take **${at}**: it is the goal. Nothing that waits costs less, so no path is cheaper.`,
    astar: (at: string) =>
      `Take **${at}**: it is the goal. Nothing that waits has a lower f, and h never guesses too high, so no path is cheaper.`,
    greedy: (at: string) =>
      `Take **${at}**: it is the goal. The search went by h, so it cannot tell whether a path is cheaper.`,
  },
  skipTaken: (at: string) => `Skip **${at}**: it joined again while it waited, and has been taken.`,
  walkBack: (at: string) => `Walk back to **${at}**, from which the search came.`,

  waits: (frontier: Frontier) => `in the ${frontier}`,
  notYet: "not reached yet",
  neverTaken: "never taken",
};

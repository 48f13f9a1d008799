import { count, number } from "../../content/board.en.ts";

const joins = (many: number): string => (many === 1 ? "joins" : "join");
const nothingJoins = "it has no unvisited neighbour, so nothing joins";

export const en = {
  wallConventions: ["0 open", "1 wall", "counts walls broken"],
  costConventions: ["0 to 9: a cell's cost", "both ends count"],
  costBrush: "Cost",
  costFields: "row, column, cost",
  wallsSoFar: "Walls broken: few → many",
  costSoFar: "Cost so far (in the corner, the cell's own)",
  broken: "Broken wall",
  entered: "Wall tried",
  wallsQuestion: "What is the fewest walls that a way to the goal must break?",
  costQuestion: "What does the cheapest path cost, both ends included?",

  walls: (walls: number) => count(walls, "wall"),
  cost: (cost: number) => `cost ${number(cost)}`,
  moves: (moves: number) => count(moves, "move"),
  fewestWalls: (walls: number, moves: number) =>
    `Moves are free and only walls count: this path of ${count(moves, "move")} breaks **${count(walls, "wall")}**${walls ? ", and none breaks fewer" : ""}.`,
  longSum: (cells: number, cost: number) =>
    `The ${count(cells, "cell")} of this path, both ends included, add up to **${number(cost)}**.`,

  wallsTo: (at: string, walls: number, isWall: boolean) =>
    `**${at}**: ${walls ? count(walls, "wall") : "no wall"} broken${isWall ? ", this one included" : ""}`,
  startCosts: (at: string, cost: number) => `**${at}**: the start, at cost ${cost}`,
  sumTo: (at: string, before: number, total: number) =>
    `**${at}**: ${number(before)} so far + its own ${total - before} = ${number(total)}`,
  improvedFrom: (costs: string) => `improved from ${costs}`,

  begin: (at: string, cost: number, inDeque: boolean) =>
    `Put the start, **${at}**, in the ${inDeque ? "deque" : "heap"}, at its own cost of ${cost}.`,
  takeFront(at: string, cost: number, free: number, walls: number) {
    const ends = [
      free && `${count(free, "open neighbour")} ${joins(free)} the **front** at the same cost`,
      walls && `${count(walls, "wall")} ${joins(walls)} the **back** at ${number(cost + 1)}`,
    ];
    return `Take **${at}** from the front, at cost ${number(cost)}; ${ends.filter(Boolean).join(", and ") || nothingJoins}.`;
  },
  takeCheapest(at: string, cost: number, costs: number[]) {
    const { length } = costs;
    const joined = `${count(length, "neighbour")} ${joins(length)} at ${costs.join(", ")}`;
    return `Take the cheapest in the heap, **${at}** at ${number(cost)}; ${length ? joined : nothingJoins}.`;
  },
  improve: (at: string, before: number, after: number) =>
    `A cheaper way improves **${at}** from ${number(before)} to ${number(after)}, so it joins again.`,
  skipStale: (at: string, stale: number, best: number) =>
    `Skip **${at}** at ${number(stale)}: it was improved to ${number(best)} while this entry waited.`,
};

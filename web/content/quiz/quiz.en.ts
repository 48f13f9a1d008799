// The words of an exercise. `store` is the frontier's name, such as "queue".
import { count, number } from "../board.en.ts";

export const quiz = {
  exercise: "Exercise",
  check: "Check",
  again: "Start again",
  step: (step: number) => `Step ${number(step)}`,
  freeRule:
    "The path runs from A to B. Entering a cell costs its number, and plain ground costs 1.",
  diagonalRule: "A diagonal step costs √2 times as much, and cuts no corner.",
  watch: "Show that step",
  pointLabel: (rows: number, cols: number) =>
    `Grid of ${count(rows, "row")} and ${count(cols, "column")}. Arrow keys move.`,
  pickHint: "Space picks the cell.",
  layersHint: "An arrow key at the edge goes on to the next board.",
  dragForMore: "Drag the board, or use the arrow keys, to see the rest.",

  /** By the rows down and the columns across, each plus one. */
  ways: [
    ["up-left", "up", "up-right"],
    ["left", "", "right"],
    ["down-left", "down", "down-right"],
  ],
  order: (ways: string) => `Neighbours are tried in the order ${ways}.`,
  leaps: (leaps: string) =>
    `Moves are tried in this order, as (rows down, columns right): ${leaps}.`,
  thenJumps: (jumps: string) => `Then come the jumps, as (rows down, columns right): ${jumps}.`,
  starts: "The starts join in reading order.",
  startsByTile: (tiles: string[]) => `The starts join in reading order: ${tiles.join(", then ")}.`,
  startsAgain: "Each new search starts at the first cell, in reading order, that can start one.",
  layersInTurn: (names: string[]) =>
    `The whole grid is searched for “${names.join("”, and then for “")}”.`,
  waitsTwice: "A cell may wait more than once, and each of its entries leaves in its turn.",
  heapRule: {
    cost: "The heap goes by the cost so far; of equals, the oldest leaves first.",
    f: "The heap goes by f = g + h; of equals, the greatest g leaves first, and then the oldest.",
    h: "The heap goes by h; of equals, the greatest cost so far leaves first, and then the oldest.",
  },
  estimate: (diagonal: boolean): string =>
    diagonal
      ? "h is what the way to the goal would cost on plain, open ground, at √2 a diagonal."
      : "h is the rows plus the columns to the goal.",
  cost: "cost",

  whichNext: (store: string) => `Which cell leaves the ${store} next?`,
  pickIt: "Click it, or use the arrow keys and Space.",
  pickItInLayer: "Click it on the board of its state, or use the arrow keys and Space.",
  inLayer: (place: string, layer: string) => `${place} in “${layer}”`,
  turn: (turn: number, turns: number) => `${turn} of ${turns}`,
  showNext: "Show me",
  rightCell: (at: string) => `Yes, ${at}.`,
  shownCell: (at: string) => `It was ${at}.`,
  score: (right: number, turns: number) => `You got **${right} of ${turns}** at the first try.`,
  nothingLeaves: (store: string) => `On this grid nothing ever leaves the ${store}.`,
  notCell: (place: string, why: string) => `Not ${place}: ${why}`,
  neverJoined: (store: string) => `it has not joined the ${store}.`,
  hasLeft: (store: string, step: number) => `it left the ${store} at step ${number(step)}.`,
  joinedAt: (own: number, other: number) =>
    `it joined at step ${number(own)}, and another that waits joined at step ${number(other)}.`,
  joinedTogether: (from: string, isLater: boolean) =>
    `it and another that waits joined from ${from}, and the other comes ${isLater ? "later" : "earlier"} in the order of neighbours.`,
  startedTogether: "another start that waits joined before it.",
  ranksLower: (key: string, own: number, other: number) =>
    `it waits with ${key} ${number(own)}, and another with ${key} ${number(other)}.`,
  ties: (key: string, value: number) => `another waits with ${key} ${number(value)} too.`,
  cameFarther: (own: number, other: number) =>
    `That one's cost so far is ${number(other)}, and this one's only ${number(own)}.`,
  isOlder: "That one joined first.",
  jumped: "another has joined since by a move that costs nothing, and so went to the front.",
  gives: {
    queue: "A queue gives out the oldest first.",
    stack: "A stack gives out the newest first.",
    deque: "A free move joins the deque at the front, and any other at the back.",
    heap: "A heap gives out the least first.",
  },

  drawFailing: (mistake: string) => `Draw a grid on which this mistake fails: **${mistake}**.`,
  drawSlow: (mistake: string) =>
    `Draw a grid on which this mistake makes more visits than the right search: **${mistake}**.`,
  drawDear: (name: string) => `Draw a board on which **${name}** misses the cheapest path.`,
  drawIt: "Draw on the board, and then press Check.",
  showExample: "Show one",
  brushes: "Brushes",
  erase: "Erase",
  place: { start: "Move A", goal: "Move B" },
  rows: "Rows",
  cols: "Columns",
  side: "Side",
  budget: "K",
  departs: "The judge would not ask this: the start and the goal belong in their corners.",
  endOnWall: "The judge would never give this grid: its start or its goal is a wall.",
  lacks: (tile: string) => `The judge would never give this grid: it needs a cell of “${tile}”.`,
  tooMany: (token: string) =>
    `The judge would never give this grid, because of its cells of ${token}.`,
  needsPath: "The judge would never give this grid: its grids always have a path.",
  notAllowed:
    "The judge would never give this grid: its size or its cells are outside the problem's constraints.",
  neverShows: (output: string) =>
    `Not yet: here the two take the very same steps, and both print ${output}.`,
  noHarm: (step: number, output: string) =>
    `Not yet: the two differ from step ${number(step)}, but the mistake prints ${output}, which is right.`,
  noSlower: (visits: number) =>
    `Not yet: the mistake makes ${count(visits, "visit")} here, and the right search makes no fewer.`,
  stillCheapest: (name: string, cost: number) =>
    `Not yet: the path that ${name} finds costs ${number(cost)}, and none is cheaper.`,
  noPathAtAll: "Not yet: this board has no path at all.",
  hint: (hint: string) => `Hint: ${hint}`,
  found: "Yes, it fails here.",
  example: "Here is one.",
  noExample: "No example is at hand for these options.",
  printsOtherwise: (wrong: string, right: string) =>
    `The mistake prints **${wrong}**, where the answer is **${right}**.`,
  visitsMore: (wrong: string, right: string) =>
    `The mistake makes **${wrong}**, and the right search **${right}**.`,
  paysMore: (name: string, cost: number, least: number) =>
    `${name} pays **${number(cost)}**, and the cheapest path costs **${number(least)}**.`,

  key: "Key",
  name: "Name",
  answerLine: "Answer",
  listNext: (turns: number, store: string) =>
    `Write down, in order, the next ${count(turns, "cell")} to leave the ${store}.`,
  listLayers: "Name the board of each.",
  regions: "Regions",
  emptyIs: (token: string) => `A cell left empty is ${token}`,
  tooLargeToPrint: "This grid is too large for paper: its cells are too small to work from.",
  whyLine: "What goes wrong there",
  coordinates: "Cells are (row, column), from 0.",
};

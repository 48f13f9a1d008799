// Asking for an answer, and saying why a guess is not it. No sentence here holds the answer.
import { count, number } from "../board.en.ts";

export const answers = {
  /** By what the judge wants printed. */
  asks: {
    cells: "How many cells are on a shortest path, counting both ends?",
    moves: "How many moves are in a shortest path?",
    directions: "How many moves are in a shortest path?",
    minutes: "How many moves does it take to get off the board?",
    cost: "What does the cheapest path cost?",
    days: "How many turns does it take to reach every cell that must be reached?",
    distances: "What number does each cell get? Write them row by row, with spaces between.",
    wallDigits: "What digit does each cell get? Write them row by row.",
    count: "How many regions are there?",
    largest: "How many cells are in the largest region?",
    largestJoined: "How many cells can the largest region have?",
    sortedSizes:
      "How many regions are there, and of what sizes? Write the count, then the sizes in rising order.",
    countAndLargest:
      "How many regions are there, and how large is the largest? Write both numbers.",
    bothCounts:
      "How many regions are there, and how many with red and green as one? Write both numbers.",
    mostRegions: "How many regions are there, at the level of water that leaves the most?",
    leastTotal: "What is the least total of moves from one cell of land to all the buildings?",
  },
  asksOf: (name: string) => `What does the path that ${name} finds cost?`,
  twoDecimals: "Give it to two decimals.",
  budgetIs: (budget: number) => `Here K is ${number(budget)}.`,
  breaksAre: (breaks: number) => `Here the path may break ${count(breaks, "wall")}.`,
  betweenEnds: (start: string, goal: string) => `Here the path runs from ${start} to ${goal}.`,
  yourAnswer: "Your answer",
  impossible: "It cannot be done",
  typeIt: "Work it out, and then check it.",
  correct: "Right.",
  answerIs: (answer: string) => `The answer is **${answer}**.`,
  onTheBoard: "The numbers are on the board.",
  noAnswer: "It cannot be done.",

  needsNumbers: (numbers: number) =>
    `Write ${numbers === 1 ? "one number" : `${numbers} numbers`}.`,
  needsSizes: "The count is right. Write the size of each region after it.",
  needsRising: "Write the sizes in rising order.",
  needsRows: (rows: number, cols: number) =>
    `Write ${count(rows, "row")} of ${count(cols, "number")}.`,
  firstIsRight: "The first number is right.",
  not: (guess: number, why: string) => `Not ${number(guess)}: ${why}`,
  canBeDone: "It can be done on this grid.",
  /** Why a guess is too low, and why one is too high. */
  whyNot: {
    route: ["no path is that short.", "the search gets there with less."],
    cost: ["no path is that cheap.", "the search gets there for less."],
    chosen: [
      "this search finds no path that cheap.",
      "the path that this search finds costs less.",
    ],
    days: [
      "the wave has not reached every cell by then.",
      "the wave reaches its last cell sooner.",
    ],
    count: ["the search finds more regions.", "the search covers the grid with fewer regions."],
    largest: ["some region has more cells.", "no region has that many cells."],
    joined: ["a larger region can be had.", "no choice of cell gives a region that large."],
    most: ["some level leaves more regions.", "no level leaves that many regions."],
    total: ["no land reaches all the buildings in so few.", "some land has a smaller total."],
  },
  notArrived: (guess: number, step: number) =>
    `by step ${number(step)} the search has tried every way of ${number(guess)} or less, and none gets there.`,
  notReached: (at: string) => `by then the wave has not reached ${at}.`,
  anotherRegion: (at: string) => `after that many, the search starts another region at ${at}.`,
  largerRegion: (at: string) => `the region of ${at} has more cells.`,
  noSuchSize: (size: number) => `Fewer regions have exactly ${count(size, "cell")} than you list.`,
  onlyCheapest: (name: string) => `that is the cheapest path's cost, but ${name} finds another.`,
  wrongCells: (cells: number, first: string) =>
    cells === 1
      ? `The framed cell, ${first}, is wrong.`
      : `The ${number(cells)} framed cells are wrong, from ${first} on.`,
  cellRule: {
    wallDigits:
      "Open cells get 0. A wall gets the last digit of 1 plus the sizes of the different regions beside it.",
    distances: "Each cell gets one more than the least of its neighbours, and a 0 stays 0.",
  },
  likeMistake: (title: string) => `A classic mistake gives your answer too: “${title}”.`,
};

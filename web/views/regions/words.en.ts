import { count, number } from "../../content/board.en.ts";
import type { Problem } from "../../engine/problems.ts";

export const en = {
  inRegion: "in a region",
  outOfRegion: "empty",
  cornersJoin: "corners join",
  bridge: "Joined at a corner",
  emptyBrush: "Empty",
  fillBrush: "Fill",
  lettered: "A letter for each region",
  wallDigit: "A wall's digit",
  wallReach: "Size if filled",
  joinsMost: "Joins the most",
  counted: "Regions that it touches",
  within: (name: string) => `in region ${name}`,

  howMany: "How many regions are there?",
  questions: {
    wallDigits: "If a wall alone were broken, how many cells could be reached from it, modulo 10?",
    sortedSizes: "How many regions are there, and how large is each?",
    largest: "How large is the largest region?",
    largestJoined: "How large can a region get, if at most one empty cell is filled?",
    countAndLargest: "How many regions are there, and how large is the largest?",
  } as Partial<Record<Problem["output"], string>>,

  digits: "each wall's digit",
  regions: (regions: number) => count(regions, "region"),
  largest: (cells: number) => `largest ${count(cells, "cell")}`,
  found: (regions: number, largest: number) =>
    regions === 0
      ? "There is no region."
      : `**${count(regions, "region")}**; the largest has ${count(largest, "cell")}.`,

  inNoRegion: (at: string) => `${at} is in no region`,
  regionAt: (at: string, name: string, size: number) =>
    `${at} is in **region ${name}**, of ${count(size, "cell")}`,
  regionSoFar: (at: string, name: string, size: number) =>
    `${at} is in **region ${name}**, which has ${count(size, "cell")} so far`,
  notNumbered: (at: string) => `**${at}**: no number yet`,
  numbered: (at: string, value: number) => `${at} gets **${number(value)}**`,
  printedAs: (digit: number) => `, printed as **${digit}**`,
  notCounted: "not counted",

  startRegion: (at: string, name: string) =>
    `**${at}** has no region yet, so region ${name} begins there.`,
  count: (at: string, name: string, joining: string) =>
    `Count **${at}** in region ${name}; ${joining}.`,
  numberRow: (cells: number, row: number) =>
    `In row ${row}, **${count(cells, "cell")}** each add themselves to the regions that they touch.`,
};

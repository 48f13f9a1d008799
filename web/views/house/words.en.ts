import { count, number } from "../../content/board.en.ts";

export const en = {
  tiles: ["land", "building", "obstacle"],
  places: ["", "the building ", "the obstacle "],
  brushes: [undefined, "Building", "Obstacle"],
  countsMoves: "counts moves",
  totals: "High → low total",
  best: "Best spot",
  tie: "Tie",
  dropped: "Out of reach",
  wave: "This wave, near → far",
  route: "Way to a building",
  waveFrom: (at: string) => `Wave from ${at}`,
  question: "Which land has the least total distance to all the buildings?",
  inWave: (nth: number) => `in the wave of building ${nth}`,

  total: (total: number) => `total ${number(total)}`,
  noSpot: "no spot",
  ties: (spots: number) => `${number(spots)} spots tie`,
  missed: "No land can reach every building.",
  buildAt: (at: string) => `Build at ${at}:`,
  waveAdds: (at: string, moves: number, total: number) =>
    `This wave adds **${number(moves)}** to the best spot, ${at}, whose total is ${number(total)}.`,

  buildingAt: (at: string) => `Building ${at}`,
  obstacleAt: (at: string) => `Obstacle ${at}`,
  landAt: (at: string, sum: string) => `Land ${at}: ${sum}`,
  landSoFar: (at: string, sum: string) => `Land ${at}: ${sum} so far`,
  droppedOut: (at: string) => `Land ${at} has **dropped out**: a building's wave missed it`,
  cannotReach: (at: string, building: string, others: number) =>
    `Land ${at} cannot reach the building at **${building}**${others ? `, or ${count(others, "other")}` : ""}`,

  startWave: (at: string, nth: number, buildings: number) =>
    `Start a wave from **${at}**, building ${nth} of ${buildings}.`,
  takeBuilding: (at: string, joining: string) => `Take the building at **${at}**; ${joining}.`,
  takeLand: (at: string, moves: number, total: number, joining: string) =>
    `**${at}** is ${count(moves, "move")} away, which brings its total to **${total}**; ${joining}.`,
  takeAlone: (at: string, moves: number, joining: string) =>
    `**${at}** is ${count(moves, "move")} from this building; ${joining}.`,
  endLoneWave: "The queue is empty: the wave has reached all the land that it can.",
  takeDropped: (at: string, joining: string) =>
    `**${at}** has already dropped out, so the wave only passes through; ${joining}.`,
  endWave: (dropped: number) =>
    dropped === 0
      ? "The wave ends, having reached all the land that is still in the running."
      : `The wave ends, and **${count(dropped, "cell")}** that it never reached ${dropped === 1 ? "drops" : "drop"} out.`,
};

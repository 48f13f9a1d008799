// The words of a board, which a figure and the playground share. `**` marks bold text.

export const number = (value: number): string => value.toLocaleString("en");

const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

const joining = (added: number): string =>
  added === 0
    ? "it has no unvisited neighbour, so nothing joins"
    : `${count(added, "unvisited neighbour")} ${added === 1 ? "joins" : "join"} the queue`;

const withBroken = (broken?: number): string =>
  broken === undefined ? "" : ` with ${broken ? count(broken, "wall") : "no wall"} broken`;

export const board = {
  topic: { path: "Shortest path", breaks: "Break walls", regions: "Regions", house: "Best house" },
  label: (rows: number, cols: number) =>
    `Grid of ${count(rows, "row")} and ${count(cols, "column")}. Arrow keys move; Space paints.`,
  open: "Open",
  reset: "Reset",
  solving: "Working…",
  cancel: "Cancel",
  notDownloaded: "A part of Gridwave could not be downloaded. Check the connection, and reload.",

  right: "Right",
  wrong: "Wrong",
  visits: (visits: number, capped: boolean) => `${capped ? "over " : ""}${count(visits, "visit")}`,
  together: "So far the mistake does no harm.",
  parted: "They part here.",
  onlyQueues: {
    right: (at: string) => `They part here: only the right search queues ${at}.`,
    wrong: (at: string) => `They part here: only the wrong search queues ${at}.`,
  },
  harmless: "On this grid the mistake makes no difference.",

  play: "Play",
  pause: "Pause",
  step: "Step",
  stepOf: (step: number, last: number) => `Step ${number(step)} of ${number(last)}`,
  tooLargeToPlay: "This search is too large to play back.",

  cells: (cells: number) => count(cells, "cell"),
  moves: (moves: number) => count(moves, "move"),
  regions: (regions: number) => count(regions, "region"),
  largest: (cells: number) => `largest ${count(cells, "cell")}`,
  total: (total: number) => `total ${number(total)}`,
  noPath: "no path",
  noSpot: "no spot",
  breaksAt: (at: string) => `breaks ${at}`,
  breaksWalls: (walls: number) => `breaks ${count(walls, "wall")}`,
  ties: (spots: number) => `${number(spots)} spots tie`,

  pathFound: (moves: number) =>
    `${count(moves, "move")} + the start = **${count(moves + 1, "cell")}**`,
  movesFound: (moves: number) =>
    `${count(moves + 1, "cell")} − the start = **${count(moves, "move")}**`,
  pathMissed: (reached: number, farthest: number) =>
    reached === 0
      ? "The start is a wall, so the search cannot begin."
      : `The queue ran dry after **${count(reached, "cell")}**, at most ${count(farthest, "move")} from the start, without meeting the goal.`,
  regionsFound: (regions: number, largest: number) =>
    regions === 0
      ? "There is no region."
      : `**${count(regions, "region")}**; the largest has ${count(largest, "cell")}.`,
  spotMissed: "No land can reach every building.",
  buildAt: (at: string) => `Build at ${at}:`,

  cellAt: (at: string, moves: number, broken?: number) =>
    `**${at}**: ${count(moves, "move")}, ${count(moves + 1, "cell")}${withBroken(broken)}`,
  orSooner: (moves: number) => `or ${count(moves, "move")} by breaking more`,
  thenAgain: (moves: number, broken?: number) =>
    `again at ${count(moves, "move")}${withBroken(broken)}`,
  unreached: (at: string) => `**${at}**: out of reach`,
  notYet: (at: string) => `**${at}**: not reached yet`,
  wallAt: (at: string) => `Wall ${at}`,
  waterAt: (at: string) => `${at} is in no region`,
  regionAt: (at: string, name: string, size: number) =>
    `${at} is in **region ${name}**, of ${count(size, "cell")}`,
  printedAs: (digit: number) => `, printed as **${digit}**`,
  repeated: "counted already",
  buildingAt: (at: string) => `Building ${at}`,
  obstacleAt: (at: string) => `Obstacle ${at}`,
  landAt: (at: string) => `Land ${at}:`,
  cannotReach: (at: string, building: string, others: number) =>
    `Land ${at} cannot reach the building at **${building}**${others ? `, or ${count(others, "other")}` : ""}`,

  startPath: (at: string) => `Put the start, **${at}**, in the queue and mark it visited.`,
  takePath: (at: string, added: number, broken?: number) =>
    `Take **${at}**${withBroken(broken)}; ${joining(added)}.`,
  takeAgain: (at: string, added: number, broken?: number) =>
    `Take **${at}** again, since${withBroken(broken)} it is a different state; ${joining(added)}.`,
  takeGoal: (at: string, broken?: number) =>
    `Take **${at}**${withBroken(broken)}: it is the goal, and nearer cells leave the queue first, so no way is shorter.`,
  walkBack: (at: string) => `Walk back to **${at}**, which is one move nearer the start.`,
  startRegion: (at: string, name: string) =>
    `**${at}** has no region yet, so region ${name} begins there.`,
  takeRegion: (at: string, name: string, added: number) =>
    `Count **${at}** in region ${name}; ${joining(added)}.`,
  startWave: (at: string, nth: number, buildings: number) =>
    `Start a wave from **${at}**, building ${nth} of ${buildings}.`,
  takeBuilding: (at: string, added: number) => `Take the building at **${at}**; ${joining(added)}.`,
  takeLand: (at: string, moves: number, total: number, added: number) =>
    `**${at}** is ${count(moves, "move")} away, which brings its total to **${total}**; ${joining(added)}.`,
  endWave: (dropped: number) =>
    dropped === 0
      ? "The wave ends, having reached all the land that is still in the running."
      : `The wave ends, and **${count(dropped, "cell")}** that it never reached ${dropped === 1 ? "drops" : "drop"} out.`,
};

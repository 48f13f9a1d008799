// The words of any board, which a figure and the playground share. A family's are in its view.

export const number: (value: number) => string = new Intl.NumberFormat("en").format;

export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

const frontiers = {
  queue: "Queue",
  stack: "Stack",
  deque: "Deque",
  heap: "Heap",
  calls: "Call stack",
};

export const board = {
  topic: {
    path: "Shortest path",
    breaks: "Break walls",
    regions: "Regions",
    groupings: "Regions",
    house: "Best house",
    spread: "Many starts",
    escape: "Escape",
    costs: "Costs",
    moves: "Other moves",
    keys: "Keys and levers",
    free: "Free board",
  },
  label: (rows: number, cols: number) =>
    `Grid of ${count(rows, "row")} and ${count(cols, "column")}. Arrow keys move; Space paints.`,
  open: "Open",
  allLevels: "All levels",
  showAnswer: "Show the answer",
  question: "What is the answer for this grid?",
  reset: "Reset",
  solving: "Working…",
  cancel: "Cancel",
  notDownloaded: "A part of Gridwave could not be downloaded. Check the connection, and reload.",

  right: "Right",
  wrong: "Wrong",

  play: "Play",
  pause: "Pause",
  step: "Step",
  stepOf: (step: number, last: number) => `Step ${number(step)} of ${number(last)}`,
  layerShown: (state: string) => `only ${state}`,
  frontiers,
  waitingIn: (frontier: keyof typeof frontiers) => `In the ${frontiers[frontier].toLowerCase()}`,
  noWalkBack: "The judge wants only the length, so this program does not walk back.",
  tooLargeToPlay: "This search is too large to play back.",
};

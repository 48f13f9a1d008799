import type { Sentence } from "./wording.ts";

export const running = {
  unknownProblem: (id, known) => `There is no problem "${id}". The problems are ${known}.`,
  unknownMistake: (id, problem, known) =>
    `There is no mistake "${id}" for ${problem}. Its mistakes are ${known}.`,
  noSimd: () =>
    "This browser cannot run Gridwave, which needs WebAssembly with SIMD. Use Chrome 112, Firefox 121, Safari 17 or later.",
  wasmForbidden: () =>
    "This page's Content Security Policy must allow 'wasm-unsafe-eval' in script-src.",
  crashed: () =>
    "The solver stopped, perhaps for lack of memory. Your grid is kept, and the next change solves it again.",
  unexpected: (cause) => `Gridwave ran into a bug of its own, and could not do that (${cause}).`,
  cancelled: () => "Cancelled. Your grid is kept, and the next change solves it again.",
  noAttribute: (name) => `This figure needs a ${name} attribute.`,
  notOrder: (value) => `order="${value}" must have U, D, L and R once each, such as "RDLU".`,
  notWhole: (name, value) => `${name}="${value}" is not a whole number.`,
  notPosition: (name, value) => `${name}="${value}" is not a row and a column, such as "0,2".`,
  notCells: (name, value) =>
    `${name}="${value}" is not a list of this grid's cells, such as "1,1 0,4".`,
  notAmong: (name, value, known) => `${name}="${value}" is not known. It takes: ${known}.`,
  notRacers: (value) =>
    `algorithm="${value}" should name one to four of bfs, dfs, dijkstra, astar and greedy, each once.`,
  noGridInAddress: () =>
    "This address gives no grid. It should end like #p=boj-2206&g=00110/10010.",
  unreadableFile: (name) => `"${name}" could not be read. Is it a folder?`,
} satisfies Record<string, Sentence>;

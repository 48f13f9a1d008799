import type { Sentence } from "./wording.ts";

export const running = {
  unknownProblem: (id, known) => `There is no problem "${id}". The problems are ${known}.`,
  unknownMistake: (id, problem, known) =>
    `There is no mistake "${id}" for ${problem}. Its mistakes are ${known}.`,
  noSimd: () =>
    "This browser cannot run Gridwave, which needs WebAssembly with SIMD: Chrome 103, Firefox 113, Safari 16.4 or later.",
  wasmForbidden: () =>
    "This page's Content Security Policy must allow 'wasm-unsafe-eval' in script-src.",
  crashed: () =>
    "The solver stopped, perhaps for lack of memory. Your grid is kept, and the next change solves it again.",
  cancelled: () => "Cancelled. Your grid is kept, and the next change solves it again.",
  noAttribute: (name) => `This figure needs a ${name} attribute.`,
  notWhole: (name, value) => `${name}="${value}" is not a whole number.`,
  notPosition: (name, value) => `${name}="${value}" is not a row and a column, such as "0,2".`,
  noGridInAddress: () =>
    "This address gives no grid. It should end like #p=boj-2206&g=00110/10010.",
  unreadableFile: (name) => `"${name}" could not be read. Is it a folder?`,
} satisfies Record<string, Sentence>;

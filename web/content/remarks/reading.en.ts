import type { Sentence } from "./wording.ts";

export const reading = {} satisfies Record<string, Sentence>;

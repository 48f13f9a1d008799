import type { Sentence } from "./wording.ts";

export const solving = {} satisfies Record<string, Sentence>;

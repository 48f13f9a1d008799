import type { Sentence } from "./wording.ts";

export const linking = {} satisfies Record<string, Sentence>;

import type { solving as english } from "./solving.en.ts";
import type { Translation } from "./wording.ts";

export const solving: Translation<typeof english> = {};

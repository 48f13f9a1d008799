import type { reading as english } from "./reading.en.ts";
import type { Translation } from "./wording.ts";

export const reading: Translation<typeof english> = {};

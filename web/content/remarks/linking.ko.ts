import type { linking as english } from "./linking.en.ts";
import type { Translation } from "./wording.ts";

export const linking: Translation<typeof english> = {};

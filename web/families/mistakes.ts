import type { MistakeId } from "../engine/mistakes.ts";
import type { MistakeWords } from "./common/family.ts";
import { mistakes as shared } from "./common/mistakes.ts";
import { mistakes } from "./generated/mistakes.ts";

export const mistakeWords: Record<MistakeId, MistakeWords> = { ...shared, ...mistakes };

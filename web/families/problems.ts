import type { ProblemId } from "../engine/types.ts";
import type { ProblemWords } from "./common/family.ts";
import { problems } from "./generated/problems.ts";

export const problemWords: Record<ProblemId, ProblemWords> = problems;

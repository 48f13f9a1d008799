import type { Problem } from "../engine/problems.ts";
import type { FamilyWords } from "./common/problems.ts";

/** Each family's rules and examples are a download of their own. */
export const importWords: {
  [Kind in Problem["kind"]]: () => Promise<{ words: FamilyWords<Kind> }>;
} = {
  path: () => import("./path/problems.ts"),
  regions: () => import("./regions/problems.ts"),
  groupings: () => import("./groupings/problems.ts"),
  house: () => import("./house/problems.ts"),
  spread: () => import("./spread/problems.ts"),
  escape: () => import("./escape/problems.ts"),
  moves: () => import("./moves/problems.ts"),
  costs: () => import("./costs/problems.ts"),
  keys: () => import("./keys/problems.ts"),
  free: () => import("./free/problems.ts"),
};

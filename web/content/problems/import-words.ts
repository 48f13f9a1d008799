import type { Problem } from "../../engine/problems.ts";
import type { FamilyWords } from "./words.ts";

/** Each family's rules and examples are a download of their own. */
export const importWords: {
  [Kind in Problem["kind"]]: () => Promise<{ words: FamilyWords<Kind> }>;
} = {
  path: () => import("./path.ts"),
  regions: () => import("./regions.ts"),
  groupings: () => import("./groupings.ts"),
  house: () => import("./house.ts"),
  spread: () => import("./spread.ts"),
  escape: () => import("./escape.ts"),
  moves: () => import("./moves.ts"),
  costs: () => import("./costs.ts"),
  keys: () => import("./keys.ts"),
  free: () => import("./free.ts"),
};

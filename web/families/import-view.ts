import type { Problem } from "../engine/problems.ts";
import type { ViewMaker } from "./common/view.ts";

/** The page's half of each family, which is a download of its own. */
export const importView: Record<Problem["kind"], () => Promise<{ view: ViewMaker }>> = {
  path: () => import("./path/view.ts"),
  regions: () => import("./regions/view.ts"),
  groupings: () => import("./groupings/view.ts"),
  house: () => import("./house/view.ts"),
  spread: () => import("./spread/view.ts"),
  escape: () => import("./escape/view.ts"),
  costs: () => import("./costs/view.ts"),
  moves: () => import("./moves/view.ts"),
  keys: () => import("./keys/view.ts"),
  free: () => import("./free/view.ts"),
};

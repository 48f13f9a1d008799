// The page's half of each family, which is downloaded beside its first answer.
import { onDemand } from "../engine/on-demand.ts";
import type { Problem } from "../engine/problems.ts";
import type { ViewMaker } from "./common/view.ts";
import { view as importers } from "./generated/view.ts";

/** Those that `loadView` has downloaded. */
export const views: Partial<Record<Problem["kind"], ViewMaker>> = {};

const loaders: Partial<Record<Problem["kind"], () => Promise<ViewMaker>>> = {};

export function loadView({ kind }: Problem): Promise<ViewMaker> {
  loaders[kind] ??= onDemand(async () => (views[kind] = (await importers[kind]()).view));
  return loaders[kind]();
}

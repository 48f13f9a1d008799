import type { Search } from "../arrivals.ts";
import { share } from "../tally.ts";
import type { Comparison } from "../truth.ts";
import type { Place } from "../types.ts";
import type { Context } from "./context.ts";
import { pathPlace } from "./path.ts";
import { regionsPlace } from "./regions.ts";
import { wavesPlace } from "./waves.ts";

const finders: Record<Comparison, (context: Context) => Place | undefined> = {
  path: pathPlace,
  waves: wavesPlace,
  regions: regionsPlace,
};

function compare(context: Context): Place | undefined {
  const { trace, truth, output } = context.search;
  // What a program never does can be told only from the whole of a run.
  if (trace.capped || output === undefined || !truth.comparison) return undefined;
  return finders[truth.comparison](context);
}

/**
 * The share of its rightly answered grids on which a program may disagree with the solver. Past it,
 * the program has another method. A path's disagreement always costs the answer; others need not.
 */
const tolerated: Record<Comparison, number> = { path: 0.3, waves: 0.8, regions: 0.8 };

/** The first fact that disagrees with the solver and costs the answer, or else the answer's code. */
export function findPlace(context: Context): Place | undefined {
  const place = compare(context);
  const { comparison } = context.search.truth;
  if (!place || !comparison || place.kind === "answer") return place;
  // No other method sends a wave through walls, however often it gets away with that.
  if (comparison === "waves" && place.kind === "wallEntered") return place;
  const right = context.lessons.filter(({ isRight }) => isRight);
  const disagrees = (search: Search) =>
    (compare({ ...context, search })?.kind ?? "answer") !== "answer";
  return right.length > 2 && share(right, disagrees) > tolerated[comparison] ? undefined : place;
}

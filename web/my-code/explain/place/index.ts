import type { SearchKind } from "../reference.ts";
import { share } from "../statistics.ts";
import type { ProgramSearch } from "../visits.ts";
import type { BugPlace, PlaceContext } from "./context.ts";
import { pathPlace } from "./path.ts";
import { regionsPlace } from "./regions.ts";
import { wavesPlace } from "./waves.ts";

const finders: Record<SearchKind, (context: PlaceContext) => BugPlace | undefined> = {
  path: pathPlace,
  waves: wavesPlace,
  regions: regionsPlace,
};

function compare(context: PlaceContext): BugPlace | undefined {
  const { trace, reference, output } = context.search;
  // What a program never does can be told only from the whole of a run.
  if (trace.capped || output === undefined || !reference.kind) return undefined;
  return finders[reference.kind](context);
}

/**
 * The share of its rightly answered grids on which a program may disagree with the solver. Past it,
 * the program has another method. A path's disagreement always costs the answer; others need not.
 */
const tolerated: Record<SearchKind, number> = { path: 0.3, waves: 0.8, regions: 0.8 };

/** The first fact that disagrees with the solver and costs the answer, or else the answer's code. */
export function findPlace(context: PlaceContext): BugPlace | undefined {
  const place = compare(context);
  const { kind } = context.search.reference;
  if (!place || !kind || place.kind === "answer") return place;
  // No other method sends a wave through walls, however often it gets away with that.
  if (kind === "waves" && place.kind === "wallEntered") return place;
  const right = context.trainingRuns.filter(({ isRight }) => isRight);
  const disagrees = (search: ProgramSearch) =>
    (compare({ ...context, search })?.kind ?? "answer") !== "answer";
  return right.length > 2 && share(right, disagrees) > tolerated[kind] ? undefined : place;
}

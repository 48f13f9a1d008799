import type { Arrival, Search } from "../arrivals.ts";
import { cellWrites } from "../tables.ts";
import { best, groupBy, share } from "../tally.ts";
import type { State } from "../truth.ts";
import type { Place } from "../types.ts";
import { numberOf } from "../values.ts";
import { answerPlace } from "./answer.ts";
import { type Context, placeAt, wallEntered } from "./context.ts";
import { byEachCount, type Distances } from "./distances.ts";

/** The land that every wave reaches. A program may rightly leave the rest out of later waves. */
function needed({ truth }: Search): State[] {
  const waves = new Set(truth.states.map((state) => state.layer)).size;
  return truth.states.filter(
    ({ cell, parent }) =>
      parent && (truth.layers !== "waves" || truth.statesAt(cell).length === waves),
  );
}

/** For each spot, the solver's total and the last thing that this table is given there. */
function totalsIn(search: Search, table: Context["tables"][number]) {
  const writes = cellWrites(search, table);
  return [...groupBy(needed(search), ({ cell }) => cell)].map(([cell, states]) => {
    const right = states.reduce((sum, state) => sum + state.cost, 0);
    const lasts = [
      ...groupBy(
        writes.filter((write) => write.cell === cell),
        ({ path }) => path.join(),
      ).values(),
    ];
    const write = best(
      lasts.map((group) => group[group.length - 1]),
      ({ value }) => Number(value === right),
    );
    return { cell, right, write, value: numberOf(write?.value), waves: states.length };
  });
}

/** The waves agree. The answer is to blame only if some table shows that the totals do too. */
function afterWaves(context: Context): Place | undefined {
  const { search, tables, lessons } = context;
  const isRight = ({ value, right }: { value?: number; right: number }) => value === right;
  if (search.truth.layers !== "waves" || needed(search).length === 0)
    return answerPlace(context, -1);
  const summed = (table: Context["tables"][number]) =>
    lessons.flatMap((lesson) => totalsIn(lesson, table)).filter(({ waves }) => waves > 1);
  const table = best(tables, (table) => share(summed(table), isRight), 0.6);
  // On a tiny grid any table may hold the totals by chance, as a count of waves does.
  if (!table) return undefined;
  const wrong = totalsIn(search, table).find((total) => !isRight(total));
  if (!wrong) return answerPlace(context, -1);
  if (!wrong.write || wrong.value === undefined) return undefined;
  return placeAt(context, wrong.write.step, wrong.cell, {
    kind: "wrongTotal",
    name: table.name,
    value: wrong.value,
    right: wrong.right,
  });
}

/** Whether, in any run, a wave passes over the kind of tile that this arrival is on. */
function goesOnFrom({ search, lessons }: Context, wall: Arrival): boolean {
  const tile = search.grid.cells[wall.cell];
  return [search, ...lessons].some(({ arrivals, grid }) =>
    arrivals.some(
      ({ parent }) =>
        parent &&
        parent.cell !== parent.seed.cell &&
        !parent.entry.isSeed &&
        grid.cells[parent.cell] === tile,
    ),
  );
}

/** A source that is never queued, and whose neighbour no other source reaches in one move. */
function sourceMissed(context: Context, arrivals: Arrival[]): Place | undefined {
  const { truth } = context.search;
  // With a wave for each source, a program may rightly give up before the last.
  if (truth.layers === "waves") return undefined;
  const seeds = arrivals.filter(({ entry }) => entry.isSeed);
  const isLate = (state: State) =>
    arrivals.every(({ cell, parent }) => cell !== state.cell || (parent && !parent.entry.isSeed));
  const source = truth.states.find(
    (state) =>
      state.cost === 1 && !seeds.some(({ cell }) => cell === state.parent?.cell) && isLate(state),
  )?.parent;
  const finding = { kind: "sourceMissed", name: context.frontier.name } as const;
  return source && placeAt(context, seeds[seeds.length - 1].entry.joined, source.cell, finding);
}

function compare(distances: Distances): Place | undefined {
  const { context, arrivals, counting } = distances;
  const { search } = context;
  const { truth } = search;
  const sources = truth.states.filter((state) => !state.parent).map((state) => state.cell);
  const seeds = arrivals.filter(({ entry }) => entry.isSeed).map(({ cell }) => cell);
  const isOnePerSource =
    seeds.every((cell) => sources.includes(cell)) && new Set(seeds).size === seeds.length;
  // Where the solver's waves advance together, one wave after another has other distances.
  const firstChild = arrivals.findIndex(({ entry }) => !entry.isSeed);
  const isTogether = firstChild < 0 || firstChild === seeds.length;
  if (seeds.length === 0 || !isOnePerSource || (truth.layers !== "waves" && !isTogether))
    return undefined;

  // Queueing a building does no harm until the wave goes on from it.
  const shortCut = arrivals.find(
    (arrival) =>
      arrival.cell >= 0 && !truth.isWall(arrival.cell) && distances.isImpossible(arrival),
  );
  if (shortCut) return distances.firstImpossible(shortCut);
  const unstarted = sourceMissed(context, arrivals);
  if (unstarted) return unstarted;
  const missed = needed(search).find((state) => !distances.covering(state));
  if (missed) return distances.lost(missed, "wave");
  // A wall that it takes in may be harmless, but the searches do not then agree.
  const wall = arrivals.find(({ cell, entry }) => !entry.isSeed && truth.isWall(cell));
  if (wall) return goesOnFrom(context, wall) ? wallEntered(context, wall) : undefined;
  return counting || needed(search).length === 0 ? afterWaves(context) : undefined;
}

/** For waves that must reach every cell they can: from all sources at once, or from each in turn. */
export function wavesPlace(context: Context): Place | undefined {
  return byEachCount(context, compare);
}

import { type Arrival, type Search, searchOf } from "./arrivals.ts";
import { type FrontierShape, findFrontier } from "./frontier.ts";
import type { TracedRun } from "./run.ts";
import { findTables, type TableShape } from "./tables.ts";
import { best, commonest, groupBy, share } from "./tally.ts";
import type { State } from "./truth.ts";
import { shapeOf } from "./values.ts";

/** A fact that is the solver's layer: it moves from `zero` by `sign` for each break or jump. */
interface Layering {
  source: string;
  sign: number;
}

/** A fact that is the solver's cost, plus `offset`. */
export interface Counting {
  source: string;
  offset: number;
}

/** What a program's structures are, and what they mean. */
export interface Meaning {
  source: string;
  tables: TableShape[];
  frontier?: FrontierShape;
  /** The runs from which it was learnt. */
  lessons: Search[];
  /** It queues any neighbour, and looks at the cell only when that is taken. */
  testsLate: boolean;
  layering?: Layering;
  countings: Counting[];
  /** The facts that hold the neighbour's row and column while it is being considered. */
  aim?: [row: string, col: string];
}

/** The arrivals that the program accepts. */
export function accepted(
  { testsLate }: Pick<Meaning, "testsLate">,
  { arrivals }: Search,
): Arrival[] {
  return testsLate ? arrivals.filter((arrival) => arrival.isMarked) : arrivals;
}

function layerBy(layering: Layering | undefined, { facts, seed }: Arrival): number {
  if (!layering) return 0;
  const moved =
    Number(facts.get(layering.source)?.value) - Number(seed.facts.get(layering.source)?.value);
  return layering.sign * moved + 0;
}

/** In the solver's terms: the budget spent, or the building whose wave this is. */
export function layerOf(
  { layering }: Pick<Meaning, "layering">,
  { truth }: Search,
  arrival: Arrival,
): number {
  if (truth.layers !== "waves") return layerBy(layering, arrival);
  return truth.statesAt(arrival.seed.cell).find((state) => !state.parent)?.layer ?? Number.NaN;
}

/** Each state of the solver that the program reaches, with its first arrival there. */
function matches(
  meaning: Pick<Meaning, "layering" | "testsLate">,
  search: Search,
): [State, Arrival][] {
  const stateOf = (arrival: Arrival) =>
    search.truth
      .statesAt(arrival.cell)
      .find((state) => state.layer === layerOf(meaning, search, arrival));
  return [...groupBy(accepted(meaning, search), stateOf)].flatMap(([state, group]) =>
    state ? [[state, group[0]]] : [],
  );
}

function sourcesIn(arrivals: Arrival[], kind: string): string[] {
  const sources = new Set(arrivals.flatMap(({ facts }) => [...facts.keys()]));
  return [...sources].filter((source) => source.startsWith(kind));
}

function learnLayering(
  frontier: FrontierShape,
  lessons: Search[],
  testsLate: boolean,
): Layering | undefined {
  const known = lessons
    .filter(({ truth }) => truth.layers === "budget")
    .flatMap((search) =>
      accepted({ testsLate }, search).map((arrival) => ({
        arrival,
        states: search.truth.statesAt(arrival.cell),
      })),
    )
    .filter(({ states }) => states.length > 0);
  const positions = [frontier.axes.row, frontier.axes.col].map((index) => `field ${index}`);
  const candidates = sourcesIn(
    known.map(({ arrival }) => arrival),
    "field",
  )
    .filter((source) => !positions.includes(source))
    .flatMap((source) => [1, -1].map((sign) => ({ source, sign })))
    .filter((layering) => known.some(({ arrival }) => layerBy(layering, arrival) > 0));
  const agreement = (layering: Layering) =>
    share(known, ({ arrival, states }) =>
      states.some((state) => state.layer === layerBy(layering, arrival)),
    );
  return best(candidates, agreement, 0.6);
}

/** How a fact counts, and how often it is right: outright, or as one move on from its parent's. */
function fitCounting(source: string, pairs: [State, Arrival][]) {
  const valueAt = (arrival?: Arrival) => Number(arrival?.facts.get(source)?.value);
  const gapOf = ([state, arrival]: [State, Arrival]) => valueAt(arrival) - state.cost;
  // A bug may shift most distances alike, but seldom the first plain step.
  const first = pairs.filter(([{ parent, layer }]) => !parent?.parent && parent?.layer === layer);
  const offset = commonest(first.map(gapOf).filter((gap) => Math.abs(gap) <= 2));
  const follows = ([state, arrival]: [State, Arrival]) =>
    valueAt(arrival) - valueAt(arrival.parent) === state.cost - Number(state.parent?.cost);
  const exact = pairs.filter((pair) => gapOf(pair) === offset);
  if (offset === undefined || new Set(exact.map(([state]) => state.cost)).size < 3) return [];
  // A bug may also shift each search by another amount, as by the cost of its first cell.
  const starts = [...groupBy(first, ([, { seed }]) => seed).values()];
  if (share(starts, (group) => group.some((pair) => gapOf(pair) === offset)) <= 0.6) return [];
  const agreement = share(pairs, (pair) => gapOf(pair) === offset || follows(pair));
  return [{ source, offset, agreement, exactness: exact.length / pairs.length }];
}

/** A wrong program's distances may be off even where its answer is right, so most will do. */
function learnCountings(pairs: [State, Arrival][], known: string[], hasWaves: boolean): Counting[] {
  const spread = pairs.filter(([, arrival]) => !arrival.entry.isSeed);
  const arrivals = spread.map(([, arrival]) => arrival);
  const fitting = (kind: string) =>
    sourcesIn(arrivals, kind)
      .filter((source) => !known.includes(source))
      .flatMap((source) => fitCounting(source, spread));
  const kept = [...fitting("field"), ...fitting("table")].filter(
    ({ agreement }) => agreement >= 0.6,
  );
  const level = best(fitting("variable"), ({ exactness }) => exactness, 0.9);
  // In the first wave, a running total is the distance.
  const isTotal = ({ exactness }: { exactness: number }) => hasWaves && exactness < 0.8;
  const own = kept.filter(
    (counting) => !(counting.source.startsWith("table") && isTotal(counting)),
  );
  // A count of levels is all that some programs keep.
  return own.length > 0 || !level ? own : [level];
}

function learnAim({ axes }: FrontierShape, arrivals: Arrival[]): Meaning["aim"] {
  const spread = arrivals.filter(({ entry }) => !entry.isSeed);
  const sources = sourcesIn(spread, "variable");
  const [rows, cols] = [axes.row, axes.col].map((index) => {
    const agreements = sources.map((source) =>
      share(spread, ({ facts, entry }) => facts.get(source)?.value === entry.numbers[index]),
    );
    const most = Math.max(...agreements, 0.9);
    return [...agreements.keys()].filter((at) => agreements[at] === most);
  });
  // If a search never leaves its row, the current row fits too. The two are declared together.
  const pairs = rows.flatMap((row) => cols.map((col) => [row, col]));
  const nearest = best(pairs, ([row, col]) => -Math.abs(row - col));
  const [row, col] = nearest?.map((at) => sources[at].replace("variable ", "")) ?? [];
  return row && col ? [row, col] : undefined;
}

/** Shapes show on any grid. Meanings are taken from the grids that it gets right, if it has a few. */
export function learn(source: string, runs: TracedRun[]): Meaning {
  const shaped = findTables(runs);
  const grows = (name: string) =>
    runs.some(({ trace }) => {
      const versions = trace.variables.get(name)?.versions ?? [];
      return new Set(versions.map(({ value }) => shapeOf(value)[0])).size > 2;
    });
  // A queue that is never emptied, and takes in every cell, ends as long as a flat table.
  const fitted = shaped
    .filter(({ name, axes, isFitted }) => isFitted && !(axes.row === axes.col && grows(name)))
    .map(({ name }) => name);
  const frontier = findFrontier(source, runs, fitted);
  const tables = shaped.filter(({ name }) => !frontier?.name.split(", ").includes(name));
  if (!frontier) return { source, tables, lessons: [], testsLate: false, countings: [] };

  const right = runs.filter((run) => run.isRight);
  const lessons = (right.length >= 3 ? right : runs).map((run) => searchOf(run, frontier, tables));
  const arrivals = lessons.flatMap((search) => search.arrivals);
  const closed = lessons.flatMap(({ arrivals, truth }) =>
    arrivals.filter(
      ({ cell, entry }) =>
        !entry.isSeed && (cell < 0 || (truth.spends !== "walls" && truth.isWall(cell))),
    ),
  );
  const parents = new Set(arrivals.map(({ parent }) => parent));
  const isKept = (arrival: Arrival) => arrival.isMarked || parents.has(arrival);
  const testsLate = closed.length > 0.1 * arrivals.length && share(closed, isKept) < 0.1;
  const layering = learnLayering(frontier, lessons, testsLate);
  const pairs = lessons
    .filter(({ truth }) => truth.layers !== "regions")
    .flatMap((search) => matches({ layering, testsLate }, search));
  const positions = [frontier.axes.row, frontier.axes.col].map((index) => `field ${index}`);
  const known = layering ? [...positions, layering.source] : positions;
  const countings = learnCountings(pairs, known, runs[0].truth.layers === "waves");
  return {
    source,
    tables,
    frontier,
    lessons,
    testsLate,
    layering,
    countings,
    aim: learnAim(frontier, arrivals),
  };
}

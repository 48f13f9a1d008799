import type { Search } from "../arrivals.ts";
import { cellWrites, type TableShape } from "../tables.ts";
import { best, groupBy, share } from "../tally.ts";
import type { Place } from "../types.ts";
import { numberOf } from "../values.ts";
import { answerPlace, searchLines } from "./answer.ts";
import { type Context, offBoard, placeAt, wallEntered } from "./context.ts";
import {
  type Counter,
  countBy,
  type Flood,
  findCounters,
  floodsOf,
  labelsRegions,
} from "./floods.ts";
import { shutOut } from "./shut-out.ts";

function strayed(context: Context, { arrivals, region }: Flood): Place | undefined {
  const stray = arrivals.find(({ cell }) => !region.some((state) => state.cell === cell));
  if (!stray) return undefined;
  const { name } = context.frontier;
  const { cell, entry, parent, seed } = stray;
  if (cell < 0) return offBoard(context, stray);
  if (context.search.truth.isWall(cell)) return wallEntered(context, stray);
  return placeAt(context, entry.joined, cell, {
    kind: "joined",
    name,
    from: (parent ?? seed).cell,
  });
}

/** One of the solver's moves, in either direction, that leads out of what the flood took in. */
function split(context: Context, { arrivals, region }: Flood): Place | undefined {
  const at = (cell: number) => arrivals.find((arrival) => arrival.cell === cell);
  const moves = region.flatMap((state) =>
    state.parent
      ? [
          [state.parent, state],
          [state, state.parent],
        ]
      : [],
  );
  const [from, wanted] = moves.find(([from, to]) => at(from.cell) && !at(to.cell)) ?? [];
  const arrival = from && at(from.cell);
  return arrival && wanted && shutOut(context, arrival, wanted, { loses: "region" });
}

function miscounted(context: Context, flood: Flood, counters: Counter[]): Place | undefined {
  const { arrivals, region } = flood;
  const counts = counters.flatMap((counter) => {
    const count = countBy(counter, flood);
    return count ? [{ ...counter, ...count }] : [];
  });
  // What is stored has the last word, since a count may be put right on its way there.
  const stored = counts.filter(({ isContainer }) => isContainer);
  const final = counters.some(({ isContainer }) => isContainer) ? stored : counts;
  if (final.length === 0 || final.some(({ value }) => value % 10 === region.length % 10))
    return undefined;
  const first =
    best(
      counts.filter(({ value }) => value === final[0].value),
      ({ step }) => -step,
    ) ?? final[0];
  const again = arrivals.find(
    ({ cell }, index) => arrivals.findIndex((other) => other.cell === cell) < index,
  );
  if (again && first.value === arrivals.length) {
    const { name } = context.frontier;
    return placeAt(context, again.entry.joined, again.cell, {
      kind: "countedTwice",
      name,
      counter: first.name,
    });
  }
  const { name, value, step } = first;
  return placeAt(context, step, arrivals[0].cell, {
    kind: "wrongSize",
    name,
    value,
    right: region.length,
  });
}

/** For each wall that the table is written at, its last value and the solver's number. */
function wallsIn(search: Search, table: TableShape) {
  const start = search.arrivals[0]?.entry.joined ?? 0;
  const writes = groupBy(
    cellWrites(search, table).filter(({ step }) => step > start),
    ({ cell }) => cell,
  );
  return [...search.truth.wallNumbers].flatMap(([cell, right]) => {
    const write = writes.get(cell)?.at(-1);
    const value = numberOf(write?.value);
    return write && value !== undefined
      ? [{ cell, step: write.step, value, right, agrees: value % 10 === right % 10 }]
      : [];
  });
}

function misnumbered(context: Context): Place | undefined {
  const { search, tables, lessons } = context;
  // A table of the walls' numbers is written at walls alone, or at least mostly as the solver has it.
  const fit = (table: TableShape) =>
    share(
      [search, ...lessons].flatMap((run) => wallsIn(run, table)),
      ({ agrees }) => agrees,
    );
  const table = best(tables, fit, 0.4);
  const wrong = table && wallsIn(search, table).find(({ agrees }) => !agrees);
  if (!table || !wrong) return undefined;
  const { step, cell, value, right } = wrong;
  return placeAt(context, step, cell, { kind: "wrongNumber", name: table.name, value, right });
}

/** The last choice that this run makes, of those that lead up to a flood in another. */
function regionMissed(context: Context, cell: number): Place | undefined {
  const { search, lessons } = context;
  const lesson = lessons.find(({ arrivals }) => arrivals.length > 0);
  if (!lesson) return undefined;
  const { lines, kinds } = lesson.trace;
  const choice = lines
    .subarray(0, lesson.arrivals[0].entry.joined + 1)
    .findLast(
      (line, step) => ["test", "loop"].includes(kinds[step]) && search.trace.lines.includes(line),
    );
  const step = search.trace.lines.lastIndexOf(choice ?? 0);
  return step < 0 ? undefined : placeAt(context, step, cell, { kind: "regionMissed" });
}

/** For floods, each of which must take in one whole region. */
export function regionsPlace(context: Context): Place | undefined {
  const { search, lessons, tables } = context;
  const inSearch = searchLines(context);
  const floods = floodsOf(context, search, inSearch);
  const learnt = lessons.flatMap((lesson) => floodsOf(context, lesson, inSearch));
  // A search from each wall is another method, whose floods are no regions.
  if (share(learnt, ({ region }) => region.length === 0) > 0.2) return undefined;
  const counters = findCounters(context, [...learnt, ...floods]);

  const flooded = new Set<number>();
  for (const flood of floods) {
    const cells = new Set(flood.arrivals.map(({ cell }) => cell));
    const isWhole =
      cells.size === flood.region.length && flood.region.every(({ cell }) => cells.has(cell));
    if (!isWhole && flooded.has(flood.arrivals[0].cell)) return undefined;
    if (!isWhole) return strayed(context, flood) ?? split(context, flood);
    const wrongCount = miscounted(context, flood, counters);
    if (wrongCount) return wrongCount;
    for (const cell of cells) flooded.add(cell);
  }

  const missed = search.truth.states.find(({ cell }) => !flooded.has(cell));
  // Where the answer is at the walls, a program may rightly flood only what it needs.
  if (missed && search.truth.wallNumbers.size === 0) return regionMissed(context, missed.cell);

  const needsSizes = search.truth.wallNumbers.size > 0;
  const isComplete =
    flooded.size === search.truth.searched.size &&
    floods.length === new Set(floods.map(({ region }) => region)).size;
  const isToldApart = tables.some(
    (table) => labelsRegions(search, table) || counters.some(({ name }) => name === table.name),
  );
  if (!isComplete || counters.length === 0 || (needsSizes && floods.length > 0 && !isToldApart))
    return undefined;
  return misnumbered(context) ?? answerPlace(context, -1);
}

import { best, groupBy, share } from "../statistics.ts";
import { cellWrites, type TableShape } from "../tables.ts";
import { numberOf } from "../values.ts";
import type { ProgramSearch } from "../visits.ts";
import { answerPlace, searchLines } from "./answer.ts";
import { type BugPlace, offBoard, type PlaceContext, placeAt, wallEntered } from "./context.ts";
import {
  type Counter,
  countBy,
  type Flood,
  findCounters,
  floodsOf,
  labelsRegions,
} from "./floods.ts";
import { shutOut } from "./shut-out.ts";

function strayed(context: PlaceContext, { visits, region }: Flood): BugPlace | undefined {
  const stray = visits.find(({ cell }) => !region.some((state) => state.cell === cell));
  if (!stray) return undefined;
  const { name } = context.frontier;
  const { cell, entry, parent, seed } = stray;
  if (cell < 0) return offBoard(context, stray);
  if (context.search.reference.isWall(cell)) return wallEntered(context, stray);
  return placeAt(context, entry.joined, cell, {
    kind: "joined",
    name,
    from: (parent ?? seed).cell,
  });
}

/** One of the solver's moves, in either direction, that leads out of what the flood took in. */
function split(context: PlaceContext, { visits, region }: Flood): BugPlace | undefined {
  const at = (cell: number) => visits.find((visit) => visit.cell === cell);
  const moves = region.flatMap((state) =>
    state.parent
      ? [
          [state.parent, state],
          [state, state.parent],
        ]
      : [],
  );
  const [from, wanted] = moves.find(([from, to]) => at(from.cell) && !at(to.cell)) ?? [];
  const visit = from && at(from.cell);
  return visit && wanted && shutOut(context, visit, wanted, { loses: "region" });
}

function miscounted(
  context: PlaceContext,
  flood: Flood,
  counters: Counter[],
): BugPlace | undefined {
  const { visits, region } = flood;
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
  const again = visits.find(
    ({ cell }, index) => visits.findIndex((other) => other.cell === cell) < index,
  );
  if (again && first.value === visits.length) {
    const { name } = context.frontier;
    return placeAt(context, again.entry.joined, again.cell, {
      kind: "countedTwice",
      name,
      counter: first.name,
    });
  }
  const { name, value, step } = first;
  return placeAt(context, step, visits[0].cell, {
    kind: "wrongSize",
    name,
    value,
    right: region.length,
  });
}

/** For each wall that the table is written at, its last value and the solver's number. */
function wallsIn(search: ProgramSearch, table: TableShape) {
  const start = search.visits[0]?.entry.joined ?? 0;
  const writes = groupBy(
    cellWrites(search, table).filter(({ step }) => step > start),
    ({ cell }) => cell,
  );
  return [...search.reference.wallNumbers].flatMap(([cell, right]) => {
    const write = writes.get(cell)?.at(-1);
    const value = numberOf(write?.value);
    return write && value !== undefined
      ? [{ cell, step: write.step, value, right, agrees: value % 10 === right % 10 }]
      : [];
  });
}

function misnumbered(context: PlaceContext): BugPlace | undefined {
  const { search, tables, trainingRuns } = context;
  // A table of the walls' numbers is written at walls alone, or at least mostly as the solver has it.
  const fit = (table: TableShape) =>
    share(
      [search, ...trainingRuns].flatMap((run) => wallsIn(run, table)),
      ({ agrees }) => agrees,
    );
  const table = best(tables, fit, 0.4);
  const wrong = table && wallsIn(search, table).find(({ agrees }) => !agrees);
  if (!table || !wrong) return undefined;
  const { step, cell, value, right } = wrong;
  return placeAt(context, step, cell, { kind: "wrongNumber", name: table.name, value, right });
}

/** The last choice that this run makes, of those that lead up to a flood in another. */
function regionMissed(context: PlaceContext, cell: number): BugPlace | undefined {
  const { search, trainingRuns } = context;
  const trainingRun = trainingRuns.find(({ visits }) => visits.length > 0);
  if (!trainingRun) return undefined;
  const { lines, kinds } = trainingRun.trace;
  const choice = lines
    .subarray(0, trainingRun.visits[0].entry.joined + 1)
    .findLast(
      (line, step) => ["test", "loop"].includes(kinds[step]) && search.trace.lines.includes(line),
    );
  const step = search.trace.lines.lastIndexOf(choice ?? 0);
  return step < 0 ? undefined : placeAt(context, step, cell, { kind: "regionMissed" });
}

/** For floods, each of which must take in one whole region. */
export function regionsPlace(context: PlaceContext): BugPlace | undefined {
  const { search, trainingRuns, tables } = context;
  const inSearch = searchLines(context);
  const floods = floodsOf(context, search, inSearch);
  const learnt = trainingRuns.flatMap((trainingRun) => floodsOf(context, trainingRun, inSearch));
  // A search from each wall is another method, whose floods are no regions.
  if (share(learnt, ({ region }) => region.length === 0) > 0.2) return undefined;
  const counters = findCounters(context, [...learnt, ...floods]);

  const flooded = new Set<number>();
  for (const flood of floods) {
    const cells = new Set(flood.visits.map(({ cell }) => cell));
    const isWhole =
      cells.size === flood.region.length && flood.region.every(({ cell }) => cells.has(cell));
    if (!isWhole && flooded.has(flood.visits[0].cell)) return undefined;
    if (!isWhole) return strayed(context, flood) ?? split(context, flood);
    const wrongCount = miscounted(context, flood, counters);
    if (wrongCount) return wrongCount;
    for (const cell of cells) flooded.add(cell);
  }

  const missed = search.reference.states.find(({ cell }) => !flooded.has(cell));
  // Where the answer is at the walls, a program may rightly flood only what it needs.
  if (missed && search.reference.wallNumbers.size === 0) return regionMissed(context, missed.cell);

  const needsSizes = search.reference.wallNumbers.size > 0;
  const isComplete =
    flooded.size === search.reference.searched.size &&
    floods.length === new Set(floods.map(({ region }) => region)).size;
  const isToldApart = tables.some(
    (table) => labelsRegions(search, table) || counters.some(({ name }) => name === table.name),
  );
  if (!isComplete || counters.length === 0 || (needsSizes && floods.length > 0 && !isToldApart))
    return undefined;
  return misnumbered(context) ?? answerPlace(context, -1);
}

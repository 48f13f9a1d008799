import { type Search, searchOf } from "./arrivals.ts";
import { playFrontier } from "./frontier.ts";
import { accepted, layerOf, type Meaning } from "./meaning.ts";
import { labelsRegions } from "./place/floods.ts";
import { findPlace } from "./place/index.ts";
import type { TracedRun } from "./run.ts";
import { blankOf, cellWrites, layersOf, type TableShape } from "./tables.ts";
import { share } from "./tally.ts";
import type { Replay, Table, TracedLanguage } from "./types.ts";
import { spell } from "./values.ts";

function roleOf({ countings, lessons }: Meaning, table: TableShape): Table["holds"] {
  if (countings.some(({ source }) => source === `table ${table.name}`)) return "distances";
  const divided = lessons.filter(
    ({ truth }) => truth.layers === "regions" && truth.states.at(-1)?.layer,
  );
  return share(divided, (lesson) => labelsRegions(lesson, table)) > 0.8 ? "labels" : "other";
}

function tablesOf(meaning: Meaning, run: TracedRun, search?: Search): Table[] {
  const arrivals = search?.arrivals ?? [];
  const firstChild = arrivals.findIndex(({ entry }) => !entry.isSeed);
  const seeds = (firstChild < 0 ? arrivals : arrivals.slice(0, firstChild)).map(({ cell }) => cell);
  const start = arrivals[0]?.entry.joined ?? 0;
  const isMarkedIn = ({ name }: TableShape) =>
    [...meaning.lessons, { arrivals }].some((lesson) =>
      lesson.arrivals.some(({ facts }) => facts.has(`table ${name}`)),
    );
  const weight = (table: TableShape) =>
    Number(roleOf(meaning, table) !== "other") + Number(isMarkedIn(table)) + table.searchLikeness;
  return meaning.tables
    .filter(({ name }) => run.trace.variables.has(name))
    .sort((one, other) => weight(other) - weight(one))
    .map((table) => ({
      name: table.name,
      holds: roleOf(meaning, table),
      layers: layersOf(run, table),
      axes: table.axes,
      rank: table.rank,
      blank: blankOf(run, table, start, seeds),
    }));
}

/** Each step that queues or takes a cell or, with no frontier, writes one. */
function cellStepsOf(meaning: Meaning, run: TracedRun, search?: Search): number[] {
  const events =
    search?.arrivals.flatMap(({ entry }) =>
      (meaning.frontier?.isCalls ? [] : [entry.joined]).concat(entry.taken ?? []),
    ) ?? [];
  const last = events.reduce((latest, step) => Math.max(latest, step), -1);
  const writes = meaning.tables.flatMap((table) => cellWrites(run, table).map(({ step }) => step));
  const steps = new Set([
    0,
    ...events,
    ...writes.filter((step) => step > last),
    run.trace.lines.length - 1,
  ]);
  return [...steps].sort((one, other) => one - other);
}

function countByCell(cells: number, visits: { cell: number }[]): Int32Array {
  const counts = new Int32Array(cells);
  for (const { cell } of visits) if (cell >= 0) counts[cell]++;
  return counts;
}

/** Reads one run in the light of what is known of the program. Only a wrong run gets a place. */
export function assemble(meaning: Meaning, run: TracedRun, language: TracedLanguage): Replay {
  const { grid, trace, truth } = run;
  const { frontier, source, lessons } = meaning;
  const search = frontier && searchOf(run, frontier, meaning.tables);
  const replay: Replay = {
    grid,
    language,
    trace,
    steps: trace.lines.length,
    capped: trace.capped,
    tables: tablesOf(meaning, run, search),
    cellSteps: cellStepsOf(meaning, run, search),
  };
  if (!frontier || !search) return replay;

  const chips = new Map(
    search.arrivals.map((arrival) => {
      const layer = meaning.layering && layerOf(meaning, search, arrival);
      return [
        arrival.entry,
        { text: spell(arrival.entry.value, language), cell: arrival.cell, layer },
      ];
    }),
  );
  replay.frontier = playFrontier(
    frontier,
    source,
    run,
    [search, ...lessons].map(({ history }) => history),
    chips,
  );
  if (truth.states.length > 0) {
    const cells = grid.cells.length;
    replay.visits = {
      own: countByCell(cells, accepted(meaning, search)),
      right: countByCell(cells, truth.states),
    };
  }
  if (!run.isRight) replay.place = findPlace({ ...meaning, frontier, search, language });
  return replay;
}

import { cellOf } from "./axes.ts";
import type { Entry, History } from "./entries.ts";
import type { FrontierShape } from "./frontier.ts";
import type { TracedRun } from "./run.ts";
import { cellWrites, type TableShape } from "./tables.ts";
import { groupBy } from "./tally.ts";
import { ownTurn, type Trace } from "./trace.ts";
import { isScalar, numberOf, numbersIn } from "./values.ts";

/** A number that goes with an arrival, and the step that gives it. */
export interface Fact {
  value: number;
  step: number;
  /** Where in a table it is written. */
  path?: number[];
}

/** An entry of the program's frontier, on the board. */
export interface Arrival {
  entry: Entry;
  cell: number;
  /** The seed with which its search began. */
  seed: Arrival;
  parent?: Arrival;
  /** By source: `field 2`, `table dist` or `variable steps`. */
  facts: Map<string, Fact>;
  /** Some table is written at its cell while it is queued or in hand. */
  isMarked: boolean;
}

export interface Search extends TracedRun {
  history: History;
  /** In the order of joining. */
  arrivals: Arrival[];
}

/** The numbers in scope before a step, with those of short tuples as `name[0]`. */
export function numbersAt(trace: Trace, step: number): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const [name, { versions, versionAt, visible }] of trace.variables) {
    const value = visible[step] ? versions[versionAt[step]].value : null;
    if (Array.isArray(value) && value.length <= 4 && value.length > 1) {
      const parts = value.some(isScalar) || value.length === 2 ? (numbersIn(value) ?? []) : [];
      for (const [index, part] of parts.entries()) numbers.set(`${name}[${index}]`, part);
    } else if (typeof value === "number" || typeof value === "boolean") {
      numbers.set(name, Number(value));
    }
  }
  return numbers;
}

export function searchOf(run: TracedRun, frontier: FrontierShape, tables: TableShape[]): Search {
  const { trace, grid } = run;
  const history = frontier.historyIn(trace);
  const writes = tables.flatMap((table) =>
    cellWrites(run, table).map((write) => ({ ...write, table })),
  );
  const writesAt = groupBy(writes, (write) => write.step);
  const arrivals = new Map<Entry, Arrival>();
  let seed: Arrival | undefined;
  for (const entry of history.entries) {
    const cell = cellOf(frontier.axes, entry.numbers, grid);
    const facts = new Map<string, Fact>();
    const step = entry.joined;
    for (const [index, value] of entry.numbers.entries())
      facts.set(`field ${index}`, { value, step });
    if (!entry.isSeed) {
      for (const [name, value] of numbersAt(trace, step))
        facts.set(`variable ${name}`, { value, step });
    }
    // A cell is marked as it joins or as it is taken. Only the call's own steps count.
    const turns = [entry.taken ?? [], entry.isSeed ? [] : step].flat();
    const own = turns
      .flatMap((at) => ownTurn(trace, at))
      .flatMap((at) => writesAt.get(at) ?? [])
      .filter((write) => write.cell === cell && cell >= 0);
    for (const write of own) {
      const value = numberOf(write.value);
      if (value !== undefined)
        facts.set(`table ${write.table.name}`, { value, step: write.step, path: write.path });
    }
    const parent = entry.parent && arrivals.get(entry.parent);
    const arrival = { entry, cell, parent, facts, isMarked: own.length > 0 } as Arrival;
    if (entry.isSeed) seed = arrival;
    arrival.seed = seed ?? arrival;
    arrivals.set(entry, arrival);
  }
  return { ...run, history, arrivals: [...arrivals.values()] };
}

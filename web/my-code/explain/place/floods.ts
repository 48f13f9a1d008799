import { accepted, type Meaning } from "../meaning.ts";
import type { ReferenceState } from "../reference.ts";
import { commonest, groupBy, share } from "../statistics.ts";
import { cellWrites, type TableShape } from "../tables.ts";
import { writesTo } from "../trace.ts";
import { numberOf } from "../values.ts";
import type { ProgramSearch, Visit } from "../visits.ts";

/** One search of the program, and the solver's region in which it starts. */
export interface Flood {
  search: ProgramSearch;
  visits: Visit[];
  region: ReferenceState[];
  /** Its first step, the first step after it, and the first step of the next. */
  start: number;
  end: number;
  next: number;
}

/** `inSearch` has the lines that run within a flood. */
export function floodsOf(meaning: Meaning, search: ProgramSearch, inSearch: Set<number>): Flood[] {
  const { trace, reference } = search;
  const regions = groupBy(reference.states, (state) => state.layer);
  const groups = [...groupBy(accepted(meaning, search), ({ seed }) => seed)];
  return groups.map(([seed, visits], index) => {
    const next = groups[index + 1]?.[0].entry.joined ?? trace.lines.length;
    let end = Math.max(...visits.map(({ entry }) => entry.taken ?? entry.joined)) + 1;
    if (meaning.frontier?.isCalls) end = seed.entry.left ?? next;
    else while (end < next && inSearch.has(trace.lines[end])) end++;
    const region = regions.get(reference.statesAt(seed.cell)[0]?.layer) ?? [];
    return { search, visits, region, start: seed.entry.joined, end, next };
  });
}

/** A variable that counts a flood's cells: as the flood runs, or once it is over. */
export interface Counter {
  name: string;
  when: "during" | "after";
  isContainer: boolean;
}

export function countBy(
  { name, when }: Counter,
  flood: Flood,
): { value: number; step: number } | undefined {
  const { search, start, end, next } = flood;
  const writes = writesTo(search.trace.variables.get(name));
  const write =
    when === "during"
      ? writes.findLast(({ step }) => step >= start && step < end)
      : writes.find(
          ({ step }) =>
            step >= end - Number(search.trace.depths[end] < search.trace.depths[end - 1]) &&
            step < next,
        );
  const value = numberOf(write?.value);
  return write && value !== undefined ? { value, step: write.step } : undefined;
}

/** Those that keep step with the size, or with the entries, over floods of several sizes. */
export function findCounters({ frontier }: Meaning, floods: Flood[]): Counter[] {
  const variables = new Map(floods.flatMap(({ search }) => [...search.trace.variables]));
  const candidates = [...variables]
    .filter(([name]) => !frontier?.cursors?.includes(name))
    .flatMap(([name, { versions }]) =>
      (["during", "after"] as const).map((when) => ({
        name,
        when,
        isContainer: typeof versions[0].value === "object",
      })),
    );
  const large = floods.filter(({ region }) => region.length > 1);
  if (new Set(large.map(({ region }) => region.length)).size < 3) return [];
  const keepsStep = (counter: Counter, sizeOf: (flood: Flood) => number) => {
    // A size may be kept only as its last digit.
    const gaps = large.map(
      (flood) => (((Number(countBy(counter, flood)?.value) - sizeOf(flood)) % 10) + 10) % 10,
    );
    const usual = commonest(gaps);
    return [9, 0, 1].includes(Number(usual)) && share(gaps, (gap) => gap === usual) >= 0.9;
  };
  return candidates.filter(
    (counter) =>
      keepsStep(counter, ({ region }) => region.length) ||
      keepsStep(counter, ({ visits }) => visits.length),
  );
}

/** Whether the table gives all of a region's cells one value, and each region its own. */
export function labelsRegions(search: ProgramSearch, table: TableShape): boolean {
  const last = new Map(cellWrites(search, table).map(({ cell, value }) => [cell, String(value)]));
  const { states } = search.reference;
  const count = (keyOf: (state: ReferenceState) => unknown) => new Set(states.map(keyOf)).size;
  const regions = count(({ layer }) => layer);
  const isWhole = states.every(({ cell }) => last.has(cell));
  return (
    isWhole &&
    count(({ cell }) => last.get(cell)) === regions &&
    count(({ cell, layer }) => `${layer} ${last.get(cell)}`) === regions
  );
}

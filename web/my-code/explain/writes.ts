import type { Variable } from "./trace.ts";
import { isInfinity, numbersIn, type Value } from "./values.ts";

/** One item of a container, or a simple variable, gets a new value. */
export interface Write {
  step: number;
  version: number;
  /** The indices, or the numbers in the key. */
  path: number[];
  value: Value;
}

type Report = (path: number[], value: Value) => void;

function compare(before: Value | undefined, after: Value, path: number[], report: Report): void {
  if (before === after) return;
  if (after instanceof Map) {
    for (const [key, item] of after) {
      const old = before instanceof Map ? before.get(key) : undefined;
      if (old === undefined || String(old) !== String(item)) report(numbersIn(key) ?? [], item);
    }
  } else if (Array.isArray(after)) {
    if (!Array.isArray(before)) return;
    after.forEach((item, index) => {
      if (before[index] !== item) compare(before[index], item, [...path, index], report);
    });
  } else if (typeof after === "string" && after.length > 1 && !isInfinity(after)) {
    if (typeof before === "string") compare([...before], [...after], path, report);
  } else {
    report(path, after);
  }
}

const known = new WeakMap<Variable, Write[]>();

/** In order. Making an array, or adding a whole row to one, is no write. */
export function writesTo(variable: Variable | undefined): Write[] {
  if (!variable) return [];
  let writes = known.get(variable);
  if (!writes) {
    const found: Write[] = [];
    variable.versions.forEach(({ value: after, step }, version) => {
      const before = variable.versions[version - 1]?.value;
      compare(before, after, [], (path, value) => found.push({ step, version, path, value }));
    });
    writes = found;
    known.set(variable, writes);
  }
  return writes;
}

import { pathTo, rowAndCol } from "./axes.ts";
import { valueBefore } from "./trace.ts";
import type { Moment, Reading, Replay, Table } from "./types.ts";
import { isScalar, itemAt, numberOf, spell, type Value } from "./values.ts";

function isSimple(value: Value): boolean {
  if (Array.isArray(value)) return value.length >= 2 && value.length <= 4 && value.every(isScalar);
  return typeof value === "string" ? value.length <= 24 && !value.includes("\n") : isScalar(value);
}

export function momentAt({ trace, language, tables, frontier }: Replay, step: number): Moment {
  // The next step sees what this one did, unless it belongs to another call.
  const sameCall =
    trace.depths[step + 1] === trace.depths[step] && trace.kinds[step + 1] !== "call";
  const seenAt = sameCall ? step + 1 : step;
  const painted = [frontier?.name, ...tables.map((table) => table.name)];
  const variables = [...trace.variables].flatMap(([name, { versions, versionAt, visible }]) => {
    const value = versions[versionAt[seenAt]]?.value ?? null;
    // The last line of a block still shows that block's variables.
    const inScope = visible[step] || visible[seenAt];
    if (!inScope || !isSimple(value) || painted.includes(name)) return [];
    // A list that never changes, such as the directions, says nothing about this step.
    if (Array.isArray(value) && versions.length === 1) return [];
    const text = spell(value, language);
    if (typeof value === "string" && numberOf(value) !== undefined)
      return [{ name, text: `"${text}"` }];
    return [{ name, text: Array.isArray(value) ? `(${text})` : text }];
  });
  const { waiting = [], current = -1 } = frontier?.states[frontier.stateAt[step]] ?? {};
  return { line: trace.lines[step], variables, waiting, current };
}

/** Undefined where the table has nothing for that cell. `turned` exchanges rows and columns. */
export function readTable(
  { trace, grid, language }: Replay,
  table: Table,
  step: number,
  cell: number,
  { layer = 0, turned = false } = {},
): Reading | undefined {
  const position = rowAndCol(cell, grid);
  const size = turned ? { rows: grid.cols, cols: grid.rows } : grid;
  const path = pathTo(table.axes, table.rank, turned ? position.reverse() : position, layer, size);
  const item = itemAt(valueBefore(trace, table.name, step + 1), path);
  if (item === undefined) return undefined;
  const blank = trace.variables.get(table.name)?.versions[table.blank];
  const marked =
    !blank || (step >= blank.step && String(itemAt(blank.value, path)) !== String(item));
  return { text: spell(item, language), value: numberOf(item), marked };
}

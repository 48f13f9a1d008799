/** What one step of the textbook search does. The numbers are those of C++'s `Action`. */
export const Action = {
  /** A search begins: `subject` is the entry of the start, a region's first cell or a building. */
  Start: 0,
  /** The entry `subject` leaves the queue, and its unvisited neighbours join. */
  Take: 1,
  /** The entry `subject` leaves the queue and is the goal. */
  Goal: 2,
  /** The walk back from the goal reaches the entry `subject`. */
  Back: 3,
  /** The wall in cell `subject` gets its number, `value`, as the program keeps it. */
  Wall: 4,
  /** The wave that began at the entry `subject` ends; `value` more cells of land drop out. */
  Drop: 5,
  /** The last step. `subject` is the cell that the answer picks (a spot or a wall), or -1. */
  Answer: 6,
} as const;

/** A search as flat arrays, so that any step is an index. */
export interface Recording {
  /** For each entry of the queue, in the order of joining: its cell. */
  cell: Int32Array;
  /** For each entry: its count of broken walls, its region, or its building, from 0. */
  layer: Int32Array;
  /** For each entry: its moves from where its search began. */
  depth: Int32Array;
  /** For each entry: the entry whose neighbour it was when it joined; -1 where a search began. */
  parent: Int32Array;

  /** For each step: an `Action`, and the two numbers that it explains. */
  action: Uint8Array;
  subject: Int32Array;
  value: Int32Array;
  /** After each step, the queue is the entries from `taken` up to, not including, `joined`. */
  taken: Int32Array;
  joined: Int32Array;

  /** The steps at which playback by level rests, rising, from the first step to the last. */
  levels: Int32Array;
}

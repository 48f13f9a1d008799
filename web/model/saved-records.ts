// Saved boards as the browser's database holds them. docs/storage.md describes version 1, which
// every later release must read.

import type { Board } from "../board/board.ts";
import { problemTable } from "../engine/problems.ts";
import type { Grid } from "../engine/types.ts";
import { type Kind, type Paste, type Saved, type SavedBoards, uniqueName } from "./saved-boards.ts";
import type { Source } from "./source.ts";

interface BoardRecord {
  version: 1;
  problem: string;
  grid: Grid;
  kind: Kind;
  slot: string;
  time: number;
  source?: Pick<Source, "text" | "cases">;
  unread?: string;
}

export type Entry = [key: string, value: unknown];

export interface Changes {
  put: Entry[];
  remove: string[];
  /** To be called once the database has taken them. */
  done(): void;
}

const pasteKey = "paste";

function toRecord({ board, kind, slot, time, source, unread }: Saved): BoardRecord {
  const kept = source && {
    text: source.text,
    cases: source.cases.map(({ grid, posted }) => ({ grid, posted })),
  };
  return {
    version: 1,
    problem: board.problem.id,
    grid: board.grid,
    kind,
    slot,
    time,
    source: kept,
    unread,
  };
}

/** Undefined for what a later release saved, which is left alone. */
function fromRecord(record?: BoardRecord): Saved | undefined {
  const problem = problemTable.find(({ id }) => id === record?.problem);
  if (record?.version !== 1 || !problem) return undefined;
  const { grid, kind, slot, time, source, unread } = record;
  return { board: { problem, grid }, kind, slot, time, source, unread };
}

/**
 * Works out what to write. Each version of a board has a key of its own and replaces only the
 * version that it came from, so one tab cannot overwrite another's work.
 */
export class SavedRecords {
  readonly #boards: SavedBoards;
  readonly #keys = new WeakMap<Board, string>();
  /** What the database is known to hold. */
  readonly #stored = new Map<string, Saved | Paste>();

  constructor(boards: SavedBoards) {
    this.#boards = boards;
  }

  load(entries: Entry[]): void {
    const boards: Saved[] = [];
    for (const [key, value] of entries) {
      const saved = fromRecord(value as BoardRecord);
      if (key === pasteKey) this.#stored.set(key, value as Paste);
      if (!saved) continue;
      boards.push(saved);
      this.#keys.set(saved.board, key);
      this.#stored.set(key, saved);
    }
    this.#boards.restore(boards, this.#stored.get(pasteKey) as Paste | undefined);
  }

  changes(): Changes {
    const { list, paste } = this.#boards;
    const wanted = new Map<string, Saved | Paste>(paste && [[pasteKey, paste]]);
    for (const saved of list) {
      const key = this.#keys.get(saved.board) ?? uniqueName();
      this.#keys.set(saved.board, key);
      wanted.set(key, saved);
    }
    const put = [...wanted].filter(([key, value]) => this.#stored.get(key) !== value);
    const remove = [...this.#stored.keys()].filter((key) => !wanted.has(key));
    return {
      put: put.map(([key, value]) => [key, "board" in value ? toRecord(value) : value]),
      remove,
      done: () => {
        for (const [key, value] of put) this.#stored.set(key, value);
        for (const key of remove) this.#stored.delete(key);
      },
    };
  }
}

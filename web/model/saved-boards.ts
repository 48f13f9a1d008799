import type { Board } from "../board/board.ts";
import { sameBoard } from "../board/edit.ts";
import type { Problem } from "../engine/problems.ts";
import { type Case, caseIndex, type Source, withEdited } from "./source.ts";

/**
 * Where a board came from. A board pushes out only older boards of its own kind, so no amount of
 * looking at examples, links or other problems costs the user's own work.
 */
export type Kind =
  /** Drawn, pasted, typed or generated. */
  | "own"
  /** A paste that followed the user from another problem. */
  | "reread"
  /** An example, or a mistake's grid. */
  | "stock"
  /** Given by the address. */
  | "linked";

export interface Origin {
  kind: Kind;
  source?: Source;
  /** Boards that follow each other in one series, as new seeds do, share a slot. */
  series?: unknown;
}

export interface Saved extends Origin {
  board: Board;
  /** An edit takes the slot of the board that it edits. Any other board gets a new one. */
  slot: string;
  /** When it was last shown. */
  time: number;
  /** A text with a fault, which stood beside this board until the user turned to something else. */
  unread?: string;
}

/** The text that the user last gave, until they turn to something else. */
export interface Paste {
  text: string;
  /** It is not on any board yet: it is being read, or it has an error. */
  unread: boolean;
}

/** How `arrive` makes a board. */
interface Makers {
  example(problem: Problem): Promise<Board>;
  /** Reads the text as a new grid for this board. Rejects if it cannot. */
  read(text: string, replaced: Board): Promise<Source>;
}

const mostRecent = 8;

export const uniqueName = (): string => Math.random().toString(36).slice(2);

/** The text that a saved board stands for, unless it has been edited since. */
export const uneditedText = ({ source, board }: Saved): string | undefined =>
  caseIndex(source, board.grid) >= 0 ? source?.text : undefined;

/** Each problem's board, and the user's recent ones. */
export class SavedBoards {
  /** The last shown comes first. The list is replaced, never changed. */
  list: readonly Saved[] = [];
  current?: Saved;
  paste?: Paste;

  /** Undo can bring back a board that has left the list. */
  readonly #known = new WeakMap<Board, Saved>();
  /** The text that was set aside when each board was left. Undo brings it back too. */
  readonly #asides = new WeakMap<Board, Saved>();
  #arriving?: Board;

  /** The text behind the current board. An edit changes its case, where it has several. */
  get source(): Source | undefined {
    return this.current?.source;
  }

  /** Takes up what an earlier visit saved. */
  restore(saved: Saved[], paste?: Paste): void {
    const slots = new Set<string>();
    this.list = [...saved]
      .sort((one, other) => other.time - one.time)
      .map((entry) => {
        // Two tabs that edited one board have each saved their own.
        const slot = slots.has(entry.slot) ? uniqueName() : entry.slot;
        slots.add(slot);
        return slot === entry.slot ? entry : { ...entry, slot };
      });
    for (const entry of this.list) this.#known.set(entry.board, entry);
    this.paste = paste;
  }

  /** The board to come back to: the one in `slot`, or else the last that no link gave. */
  resume(slot?: string): Board | undefined {
    const saved =
      this.list.find((entry) => entry.slot === slot) ??
      this.list.find(({ kind }) => kind !== "linked");
    if (!this.current) this.#arriving = saved?.board;
    return saved?.board;
  }

  /** The one of these problems that was shown last. */
  lastOf(problems: readonly Problem[]): Problem | undefined {
    return this.list.find(({ board }) => problems.includes(board.problem))?.board.problem;
  }

  /** The user's boards that are worth offering beside the current one. */
  get recent(): Saved[] {
    const { current } = this;
    const newest = this.list.filter(({ kind }) => kind === "own").slice(0, mostRecent);
    return this.list.filter((entry) => {
      const { kind, board } = entry;
      if (!current || kind === "stock" || kind === "linked") return false;
      const offered = newest.includes(entry) || board.problem === current.board.problem;
      return offered && (!!entry.unread || !sameBoard(board, current.board));
    });
  }

  /** Says that a board which is about to be shown is no edit. One that is known keeps its origin. */
  introduce(board: Board, origin: Origin): Board {
    if (this.#known.has(board)) return board;
    const { kind, source, series } = origin;
    const isTwin = (entry: Saved): boolean =>
      entry.kind === kind &&
      !entry.unread &&
      (entry.source === source || (!!source?.text && entry.source?.text === source.text)) &&
      sameBoard(entry.board, board);
    const continues = series !== undefined && series === this.current?.series;
    const slot = (continues ? this.current : this.list.find(isTwin))?.slot ?? uniqueName();
    this.#known.set(board, { ...origin, board, slot, time: 0 });
    return board;
  }

  /** Says that a board which is about to be shown comes of editing the current one's text. */
  revise(board: Board, source: Source, kind: Kind = "own"): Board {
    const slot = this.current?.slot ?? uniqueName();
    this.#known.set(board, { kind, source, board, slot, time: 0 });
    return board;
  }

  /** The board to show on going to a problem: the paste read afresh, or what the problem had. */
  async arrive(problem: Problem, make: Makers): Promise<Board> {
    const { paste, current } = this;
    const had = this.list.find(({ board, unread }) => board.problem === problem && !unread);
    let board = had?.board ?? this.introduce(await make.example(problem), { kind: "stock" });
    if (paste && paste.text !== (had && uneditedText(had))) {
      const source = await make.read(paste.text, board).catch(() => undefined);
      if (source && !source.cases.some(isHeaderAlone)) {
        const index = current ? caseIndex(current.source, current.board.grid) : 0;
        const { grid } = source.cases[index] ?? source.cases[0];
        const kind = paste.unread ? "own" : "reread";
        board = this.introduce({ problem, grid }, { kind, source });
      }
    }
    this.#arriving = board;
    return board;
  }

  /** Puts a text that no board holds among the recent boards. Tells whether there was one. */
  setAside(): boolean {
    const [beside] = this.list;
    if (!this.paste?.unread || !beside) return false;
    const aside: Saved = {
      kind: "own",
      source: beside.source,
      board: { ...beside.board },
      slot: uniqueName(),
      time: beside.time - 1,
      unread: this.paste.text,
    };
    this.#known.set(aside.board, aside);
    this.#asides.set(beside.board, aside);
    this.list = [beside, aside, ...this.list.slice(1)];
    this.paste = undefined;
    return true;
  }

  /**
   * Takes note of the board on show. One that was not introduced is an edit of the last. Tells
   * whether a text was set aside.
   */
  follow(board: Board): boolean {
    if (board === this.current?.board) return false;
    const time = Math.max(Date.now(), (this.list[0]?.time ?? 0) + 1);
    const known = this.#known.get(board) ?? this.#edited(board);
    const aside = known.unread ? known : this.#asides.get(board);
    const saved = { ...known, time, unread: undefined };

    let wasSetAside = false;
    const text = uneditedText(saved);
    if (text !== undefined && text === this.paste?.text) {
      this.paste = { text, unread: false };
    } else if (board !== this.#arriving || (known.unread && !this.paste)) {
      wasSetAside = this.setAside();
      this.paste = aside?.unread ? { text: aside.unread, unread: true } : undefined;
    }
    this.#arriving = undefined;

    const isBack = (entry: Saved): boolean => !!entry.unread && entry.unread === this.paste?.text;
    const others = this.list.filter((entry) => entry.slot !== saved.slot && !isBack(entry));
    this.#known.set(board, saved);
    this.#asides.delete(board);
    this.current = saved;
    this.list = worthKeeping([saved, ...others]);
    return wasSetAside;
  }

  #edited(board: Board): Omit<Saved, "time"> {
    const last = this.current?.board.problem === board.problem ? this.current : undefined;
    if (!last?.source || last.source.cases.length < 2) {
      return { kind: "own", board, slot: last?.slot ?? uniqueName() };
    }
    const source = withEdited(last.source, last.board.grid, board.grid);
    // The text had more than its grids, such as titles and answers, so it stays as a recent board.
    const slot = source.text === last.source.text ? last.slot : uniqueName();
    return { kind: "own", source, board, slot };
  }
}

/** Where a cell may be any number, the size over another problem's rows reads as a row itself. */
const isHeaderAlone = ({ grid, messages = [] }: Case): boolean =>
  grid.rows === 1 && messages.some(({ reason }) => reason === "skipped");

/** Each problem's last board of each kind, and the newest few of the user's that were replaced. */
function worthKeeping(list: Saved[]): Saved[] {
  let replaced = 0;
  return list.filter(({ kind, board, unread }, index) => {
    const alike = (other: Saved): boolean =>
      other.kind === kind && other.board.problem === board.problem && !other.unread === !unread;
    return list.findIndex(alike) === index || (kind === "own" && ++replaced <= mostRecent);
  });
}

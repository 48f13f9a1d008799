// What the user has chosen in the share dialog. It lasts as long as the tab, through reloads.

import { type Board, contains, positionsIn } from "../../board/board.ts";
import { optionsOf } from "../../board/edit.ts";
import type { Grid } from "../../engine/types.ts";
import type { PlaybackView } from "../../links/keys.ts";
import type { Linked } from "../../links/link.ts";
import { checksum } from "../../links/packing.ts";
import { keepInTab, recallInTab } from "../../model/storage.ts";

/** What an author adds to a figure, to make a point with it. */
export type Point = Pick<
  Linked,
  "answer" | "marks" | "layer" | "wave" | "count" | "language" | "show" | "caption"
>;

/** A kind of exercise, or the id of the mistake to expose; empty for none. */
export type ExerciseChoice = string;

/** The choices that are about one board. */
export interface Draft {
  /** The playground's board, with whatever has been drawn on it in the dialog. */
  board: Board;
  point: Point;
  /** The step to open at, if there is one on offer, and whether the user wants it. */
  step: PlaybackView["step"];
  atStep: boolean;
  /** The figure's id, if the author wants links to it from the text. */
  id?: string;
  exercise: ExerciseChoice;
  withCode: boolean;
  withCases: boolean;
}

/** What the playground shows when the dialog opens. */
interface Opening {
  board: Board;
  /** The saved board's slot, which it keeps through edits. */
  slot?: string;
  view: PlaybackView & Pick<Point, "language">;
}

/** A grid may have millions of cells, so only the changes to it are stored. */
interface Drawing extends Pick<Grid, "start" | "goal"> {
  cells: [cell: number, digit: number][];
}

interface Stored extends Omit<Opening, "board"> {
  fingerprint: string;
  draft: Omit<Draft, "board">;
  drawing?: Drawing;
}

const mostDrafts = 50;

/** The newest comes first. */
let drafts = recallInTab<Stored[]>("share.drafts") ?? [];

function drawingOf(bare: Grid, drawn: Grid): Drawing | undefined {
  if (drawn === bare) return undefined;
  const cells: Drawing["cells"] = [];
  for (let cell = 0; cell < bare.cells.length; cell++) {
    if (drawn.cells[cell] !== bare.cells[cell]) cells.push([cell, drawn.cells[cell]]);
  }
  return { start: drawn.start, goal: drawn.goal, cells };
}

function drawnOn({ problem, grid }: Board, drawing: Drawing): Board {
  const cells = grid.cells.slice();
  for (const [cell, digit] of drawing.cells) cells[cell] = digit;
  return { problem, grid: { ...grid, ...drawing, cells } };
}

/** Equal drafts have equal texts, whatever the order of their fields. */
const textOf = (draft: Stored["draft"]): string =>
  JSON.stringify(
    Object.entries({ ...draft, board: undefined })
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** Where the draft of one board is kept. */
export class DraftStore {
  readonly #opening: Opening;
  readonly #fingerprint: string;

  constructor(opening: Opening) {
    const { board } = opening;
    this.#opening = opening;
    this.#fingerprint = `${board.problem.id} ${optionsOf(board)} ${checksum(board.grid.cells)}`;
  }

  /**
   * The draft that was left for this board, or for the board that it is an edit of. Whatever has
   * been changed in the playground since is the newer choice.
   */
  read(): Draft {
    const { board, slot, view } = this.#opening;
    const { step, answer, marks, layer, wave, count, language } = view;
    const shown = { answer, marks, layer, wave, count, language };
    const fresh = { step, atStep: true, exercise: "", withCode: false, withCases: true };
    const own = drafts.find(({ fingerprint }) => fingerprint === this.#fingerprint);
    const stored = own ?? drafts.find((each) => slot && each.slot === slot);
    if (!stored) return { ...fresh, board, point: shown };

    const hasChanged = (key: string): boolean =>
      view[key as keyof PlaybackView] !== stored.view[key as keyof PlaybackView];
    const newer = Object.entries(shown).filter(([key]) => hasChanged(key));
    const point: Point = { ...stored.draft.point, ...Object.fromEntries(newer) };
    const rings = positionsIn(point.marks).filter((at) => contains(board.grid, at));
    // A step's number is a moment of one search alone.
    const isSameSearch = own && !["step", "mistake", "order", "parents"].some(hasChanged);
    return {
      ...fresh,
      ...stored.draft,
      step: isSameSearch ? stored.draft.step : step,
      atStep: !isSameSearch || stored.draft.atStep,
      point: { ...point, marks: rings.join(" ") || undefined },
      board: own?.drawing ? drawnOn(board, own.drawing) : board,
    };
  }

  write({ board, ...draft }: Draft): void {
    const { board: bare, slot, view } = this.#opening;
    const fingerprint = this.#fingerprint;
    const stored = { fingerprint, slot, view, draft, drawing: drawingOf(bare.grid, board.grid) };
    const others = drafts.filter((each) => each.fingerprint !== fingerprint);
    // A mere look at the dialog must not stand in the way of later work on an edit of this board.
    const isNew = others.length === drafts.length;
    if (isNew && !stored.drawing && textOf(draft) === textOf(this.read())) return;
    drafts = [stored, ...others].slice(0, mostDrafts);
    keepInTab("share.drafts", drafts);
  }
}

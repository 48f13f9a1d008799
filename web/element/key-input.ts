import { type Board, cellAt, contains, positionOf, startOf } from "../board/board.ts";
import { moveEnd, paint, strokeDigit } from "../board/edit.ts";
import { floorDigit, wallDigit } from "../board/tiles.ts";
import type { Grid, Position } from "../engine/types.ts";
import { firstStep, type Player } from "../model/player.ts";
import { revealing } from "../render/viewport.ts";
import type { BoardCanvas } from "./canvas.ts";

const arrows: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** A letter by its place on the keyboard where the layout types none, as the Korean one does. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  return code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}

export const playerKeys = (player: Player<unknown>): Record<string, () => unknown> => ({
  p: () => player.toggle(),
  ",": () => player.move(-1),
  ".": () => player.move(1),
  "[": () => player.seek(firstStep),
  "]": () => player.seek(Infinity),
});

/** The keys that need no cursor. Tells whether the key was one of them. */
export function pressAnywhere(canvas: BoardCanvas, event: KeyboardEvent): boolean {
  const { session } = canvas;
  const commands: Record<string, () => unknown> =
    event.ctrlKey || event.metaKey
      ? { z: () => (event.shiftKey ? session.redo() : session.undo()), y: () => session.redo() }
      : {
          ...playerKeys(session.playback),
          "+": () => canvas.zoom(1.5),
          "=": () => canvas.zoom(1.5),
          "-": () => canvas.zoom(1 / 1.5),
          "0": () => canvas.zoom(0),
        };
  const command = !event.altKey && commands[keyOf(event)];
  if (command) command();
  return !!command;
}

/** Lets the keyboard move a cursor, which points at cells, and edit at it. */
export function listenToKeys(canvas: BoardCanvas): void {
  const { element, session } = canvas;
  const { pointing } = session;
  let cursor = -1;

  function pointAt(cell: number): void {
    cursor = cell;
    pointing.at(cell, canvas.side);
    if (canvas.layout) canvas.look(revealing(canvas.layout, cell));
  }

  const cursorOn = ({ grid }: Board): number =>
    [pointing.cell, cursor].find((cell) => cell >= 0 && cell < grid.cells.length) ?? startOf(grid);

  /** Where an exercise has layers side by side, an arrow at the edge of one goes on to the next. */
  function overTheEdge({ rows, cols }: Grid, at: Position, [down, across]: Position): Position {
    const pane = pointing.pane + down + across;
    if (session.demands?.layers?.[pane] === undefined) return at;
    pointing.aim(pane);
    return [(at[0] + down + rows) % rows, (at[1] + across + cols) % cols];
  }

  function press(board: Board, event: KeyboardEvent): boolean {
    const { grid } = board;
    const key = keyOf(event);
    const [row, col] = positionOf(grid, cursorOn(board));
    const step = arrows[key];
    let at: Position = [row, col];
    if (step) at = [Math.max(0, Math.min(grid.rows - 1, row + step[0])), col + step[1]];
    if (key === "Home" || key === "End") at = [row, key === "Home" ? 0 : grid.cols - 1];
    if (!contains(grid, at)) at = [row, col];
    if (key.startsWith("Arrow") && at[0] === row && at[1] === col) at = overTheEdge(grid, at, step);

    const brush = session.tool === "inspect" ? wallDigit(board.problem) : session.tool;
    let edited: Board | undefined;
    if ((key === " " || key === "Enter") && session.pick) {
      if (!event.repeat) session.pick(cellAt(grid, at));
    } else if (key === " " || key === "Enter") {
      edited = paint(board, at, at, strokeDigit(board, brush, cellAt(grid, at)));
    } else if (key === "Delete" || key === "Backspace") {
      edited = paint(board, at, at, floorDigit(board.problem));
    } else if (key === "s" || key === "g") {
      edited = moveEnd(board, key === "s" ? "start" : "goal", at);
    } else if (step && event.shiftKey) {
      edited = paint(board, [row, col], at, grid.cells[cellAt(grid, [row, col])]);
    } else if (!step && key !== "Home" && key !== "End") {
      return false;
    }
    if (edited && !session.readonly && !session.pick) session.edit(edited);
    pointAt(cellAt(grid, at));
    return true;
  }

  element.addEventListener("keydown", (event) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.key === "Escape") element.blur();
    else if (!session.board) return;
    else if ((plain && press(session.board, event)) || pressAnywhere(canvas, event)) {
      event.preventDefault();
    }
  });
  element.addEventListener("focus", () => {
    if (session.board && element.matches(":focus-visible")) pointAt(cursorOn(session.board));
  });
  element.addEventListener("blur", () => pointing.at(-1));
}

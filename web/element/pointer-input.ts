import { type Board, cellAt, contains, goalOf, startOf } from "../board/board.ts";
import { moveEnd, paint, strokeDigit } from "../board/edit.ts";
import type { Position } from "../engine/types.ts";
import { pieceSide } from "../render/draw-marks.ts";
import { centreOf, isInside, type Layout, panned, positionAt, zoomed } from "../render/viewport.ts";
import type { BoardCanvas } from "./canvas.ts";

type Point = [x: number, y: number];
type Drag = (to: Point, from: Point) => void;

/** A finger that rests this long is not about to scroll. */
const holdMs = 400;
/** Two clicks on one cell within this time are a double click. */
const doubleMs = 500;

const apart = ([x, y]: Point, [otherX, otherY]: Point): number =>
  Math.hypot(x - otherX, y - otherY);

function cellUnder(board: Board, layout: Layout, point: Point): number {
  const at = positionAt(layout, ...point);
  return isInside(layout.shown, ...point) && contains(board.grid, at) ? cellAt(board.grid, at) : -1;
}

/** Lets a mouse, a pen or fingers paint, drag the ends, point, pan and zoom. */
export function listenToPointers(canvas: BoardCanvas): void {
  const { element, session } = canvas;
  const { pointing } = session;
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;
  let tap: (() => void) | undefined;
  let picked = { cell: -1, pane: 0, time: 0 };

  const pointOf = (event: MouseEvent): Point => [
    event.offsetX / canvas.scale,
    event.offsetY / canvas.scale,
  ];
  const positionOf = (point: Point): Position => positionAt(canvas.layout as Layout, ...point);
  const mayScroll = (): boolean => getComputedStyle(element).touchAction !== "none";
  const current = (): Board => session.board as Board;

  const pan: Drag = ([x, y], [fromX, fromY]) =>
    canvas.look(panned(canvas.layout as Layout, x - fromX, y - fromY));

  const pinch: Drag = (to, from) => {
    const other = [...pointers.values()].find((point) => point !== to) as Point;
    const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    pan(middle, [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
    const factor = apart(to, other) / (apart(from, other) || 1);
    canvas.look(zoomed(canvas.layout as Layout, factor, ...middle));
  };

  function endNear(board: Board, layout: Layout, point: Point): "start" | "goal" | undefined {
    if (!board.problem.takesEnds) return undefined;
    const reach = Math.max(pieceSide(layout), layout.cell * 0.9) / 2;
    if (apart(point, centreOf(layout, startOf(board.grid))) <= reach) return "start";
    return apart(point, centreOf(layout, goalOf(board.grid))) <= reach ? "goal" : undefined;
  }

  /** The drag that edits the board from a point. The drag itself is the gesture that undo sees. */
  function editFrom(board: Board, layout: Layout, point: Point): Drag | undefined {
    const end = endNear(board, layout, point);
    const cell = cellUnder(board, layout, point);
    if (session.readonly) return undefined;
    if (end) {
      const carry: Drag = (to, from) => {
        if (to !== from) session.edit(moveEnd(current(), end, positionOf(to)), carry);
      };
      return carry;
    }
    if (session.tool === "inspect" || cell < 0) return undefined;
    const digit = strokeDigit(board, session.tool, cell);
    const stroke: Drag = (to, from) =>
      session.edit(paint(current(), positionOf(from), positionOf(to), digit), stroke);
    return stroke;
  }

  /** Where a finger may be scrolling, it draws only once it lifts, rests or sets off sideways. */
  function drawUnlessScrolling(edit: Drag | undefined, point: Point, cell: number): void {
    function begin(): void {
      pointing.setPainting(!!edit);
      tap = undefined;
      drag = edit;
      edit?.(point, point);
      pointing.at(cell, canvas.side);
    }
    tap = begin;
    setTimeout(() => tap === begin && begin(), holdMs);
    drag = (to) => {
      drag = undefined;
      if (Math.abs(to[0] - point[0]) < 2 * Math.abs(to[1] - point[1])) return;
      begin();
      edit?.(to, point);
    };
  }

  /** The second half of a double click would answer the next question, unread. */
  function pickOnce(cell: number, time: number): void {
    const { pane } = pointing;
    const isDouble = cell === picked.cell && pane === picked.pane && time - picked.time < doubleMs;
    if (cell < 0 || isDouble) return;
    picked = { cell, pane, time };
    session.pick?.(cell);
  }

  const isOnPiece = (board: Board, layout: Layout, point: Point, cell: number): boolean =>
    !!endNear(board, layout, point) || board.problem.tiles[board.grid.cells[cell]]?.unique;

  element.addEventListener("pointerdown", (event) => {
    if (pointers.size === 0) canvas.aim(...pointOf(event));
    const { board } = session;
    const { layout } = canvas;
    if (!board || !layout || event.button === 2) return;
    const point = pointOf(event);
    const cell = cellUnder(board, layout, point);
    pointers.set(event.pointerId, point);
    element.setPointerCapture(event.pointerId);
    tap = undefined;

    if (pointers.size > 1) {
      if (drag) session.retract(drag);
      drag = pinch;
    } else if (session.pick) {
      tap = () => pickOnce(cell, event.timeStamp);
      drag = pan;
    } else if (session.embedded && event.pointerType === "touch") {
      // This finger may be scrolling the page. One tap points at a cell, and a second paints it,
      // but in an exercise that asks for a drawing the first does.
      const isPointedAt = cell === pointing.cell && canvas.side === pointing.side;
      const edit =
        isPointedAt || session.playback.locked ? editFrom(board, layout, point) : undefined;
      tap = () => (edit ? edit(point, point) : pointing.at(cell, canvas.side));
      drag = pan;
    } else if (
      event.pointerType === "touch" &&
      mayScroll() &&
      !isOnPiece(board, layout, point, cell)
    ) {
      drawUnlessScrolling(editFrom(board, layout, point), point, cell);
    } else {
      const edit = event.button === 0 && !event.shiftKey && editFrom(board, layout, point);
      pointing.setPainting(!!edit);
      drag = edit || pan;
      drag(point, point);
      pointing.at(cell, canvas.side);
    }
  });

  element.addEventListener("pointermove", (event) => {
    if (pointers.size === 0) canvas.aim(...pointOf(event));
    const { board } = session;
    const { layout } = canvas;
    if (!board || !layout) return;
    const point = pointOf(event);
    const from = pointers.get(event.pointerId);
    if (from) {
      if (apart(point, from) < 6 && tap) return;
      tap = undefined;
      pointers.set(event.pointerId, point);
      drag?.(point, from);
      if (!pointing.painting) return;
    } else {
      const overEnd = !session.readonly && endNear(board, layout, point);
      element.style.cursor = overEnd || session.tool === "inspect" ? "grab" : "";
    }
    pointing.at(cellUnder(board, layout, point), canvas.side);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      if (type === "pointerup") tap?.();
      // The browser has taken the finger for a scroll after all.
      else if (drag) session.retract(drag);
      pointers.delete(event.pointerId);
      drag = tap = undefined;
      pointing.setPainting(false);
    });
  }

  // Otherwise a stroke scrolls the page, or Chromium takes it for a fling and drops the next tap.
  element.addEventListener("touchmove", (event) => {
    const isOurs = pointing.painting || (pointers.size > 1 && !session.embedded);
    if (isOurs || !mayScroll()) event.preventDefault();
  });

  element.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") pointing.at(-1);
  });

  element.addEventListener(
    "wheel",
    (event) => {
      const { layout } = canvas;
      if (!layout || (session.embedded && !element.matches(":focus"))) return;
      // With nothing left to zoom out of, the wheel goes back to scrolling the page.
      if (layout.view.zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
        canvas.look(panned(layout, -event.deltaX * pixels, 0));
      } else {
        // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
        const turn = Math.max(
          -0.5,
          Math.min(0.5, (event.deltaY * pixels) / (event.ctrlKey ? 100 : 400)),
        );
        canvas.look(zoomed(layout, Math.exp(-turn), ...pointOf(event)));
      }
    },
    { passive: false },
  );
}

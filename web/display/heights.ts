// How tall a figure's boards must be for their cells to be read.

import type { Session } from "../model/session.ts";
import { cellsOfPair, heightOfPanes } from "../render/panes.ts";
import type { Extent, Size } from "../render/viewport.ts";
import { titlesOf } from "./layers.ts";

/** What the boards have of a post on a phone of 360 pixels. */
export const phoneWidth = 298;

/** A cell of the first size shows its number, and one of the second is read at ease. */
const [numberedCell, easyCell] = [16, 22];
const [tallestLayers, tallestOfPair] = [960, 240];
const thumbnail = 72;

/** The gap between a mistake's two boards. */
const gap = 12;

const layersHeight = (session: Session, grid: Size, count: number, width: number, cell: number) =>
  heightOfPanes(grid, count, width, tallestLayers, cell, titlesOf(session));

/** What layers that stand side by side ask for on a phone. */
export const layersOnPhone = (session: Session, grid: Size, count: number): number =>
  layersHeight(session, grid, count, phoneWidth, grid.rows < 6 ? easyCell : numberedCell);

/** With less than this, titles and rulers would leave nothing of the layers. */
export function leastForLayers(session: Session, grid: Size, count: number, width: number): number {
  const cell = Math.min(12, thumbnail / Math.max(grid.rows, grid.cols));
  return layersHeight(session, grid, count, width, cell);
}

/** One board on a phone, with its ruler. */
export const boardOnPhone = (grid: Size, tallest: number, cell = easyCell): number =>
  heightOfPanes(grid, 1, phoneWidth, tallest, cell);

/** A caption of two lines, and a third where it names a layer. */
const captionHeight = ({ view }: Session): number => (view?.layers?.at ? 68 : 48);

/** A mistake's two boards on a phone, one over the other. */
export const pairStacked = (session: Session, grid: Size, cell = easyCell): number =>
  2 * (captionHeight(session) + boardOnPhone(grid, tallestOfPair, cell));

/** The same, side by side, where a caption wraps to a further line. */
export const pairAbreast = (session: Session, grid: Size): number =>
  captionHeight(session) + 20 + heightOfPanes(grid, 1, (phoneWidth - gap) / 2, 160, easyCell);

/** On a phone a pair is stacked, unless the room is too low and side by side has larger cells. */
export function standsAbreast(session: Session, grid: Size, room: Extent): boolean {
  const caption = captionHeight(session);
  const { abreast, stacked } = cellsOfPair(grid, room, caption, gap, caption + 20);
  return stacked < Math.min(abreast, easyCell - 2);
}

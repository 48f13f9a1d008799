// How large a board is on paper, in CSS pixels. The page may be A4 or Letter.
import { type Problem, printsGrid } from "../../engine/problems.ts";
import type { PlaybackView } from "../../links/keys.ts";
import { legibleCell } from "../../render/draw-labels.ts";
import { layOutPanes } from "../../render/panes.ts";
import type { Scene } from "../../render/scene.ts";
import { layOut, type Size } from "../../render/viewport.ts";

type Quiz = PlaybackView["quiz"];

const [width, wholePage, gap] = [640, 900, 20];

/** A cell of 12 mm is large enough, and one under 6 mm has no room for a pen. */
const [roomyCell, smallestWritten] = [46, 22];

/** Whether the student fills in a number for each cell. */
export const isFilledIn = (problem: Problem, quiz: Quiz): boolean =>
  quiz === "answer" && printsGrid(problem);

/** The smallest cell with which an exercise can be done on paper. */
export function leastOnPaper(problem: Problem, quiz: Quiz, scenes: Scene[]): number {
  // The student carries the search on alone, from both numbers of a cell. Only a note that stays
  // is done with: it is the cell's own cost, which its label has taken in.
  const sizes = scenes.map((scene) => legibleCell(scene, quiz === "next" && !scene.notesStay));
  return Math.max(isFilledIn(problem, quiz) ? smallestWritten : 0, ...sizes);
}

const largestCell = (size: Size): number => layOut(size, width, wholePage).cell;

export const fitsOnPaper = (size: Size, least: number): boolean => largestCell(size) >= least;

/** The cell of `count` boards. They share a page with the words, unless that makes it too small. */
export function cellOnPaper(size: Size, quiz: Quiz, count: number, least: number): number {
  const height = quiz === "answer" ? 500 : 400;
  const [usual] = layOutPanes(size, count, width - gap * (count - 1), height);
  return Math.min(Math.max(Math.min(usual.cell, roomyCell), least), largestCell(size));
}

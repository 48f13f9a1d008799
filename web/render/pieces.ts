// Keys, doors and levers, which stand on their cells.
import type { Tile } from "../model/tiles.ts";
import { Tone } from "../model/tones.ts";

const shapes = {
  key: "M7 6a6 6 0 1 0 5.65 8H16v4h3v-4h1v3h3v-7H12.65A6 6 0 0 0 7 6zM6 10a2 2 0 1 1 0 4a2 2 0 0 1 0-4z",
  door: "M5 22V9a7 7 0 0 1 14 0v13zM15 12.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3z",
  lever: "M3 22v-2a4 4 0 0 1 4-4h2.2l4.6-7.6a3.6 3.6 0 1 1 2.6 1.4L12.7 16H15a4 4 0 0 1 4 4v2z",
};

/** The regions' shades that look like neither wave. A key and its doors share one. */
const shades = [1, 3, 4, 5, 6, 7];

export interface Piece {
  shape: string;
  letter: string;
  tone: number;
  round: boolean;
}

export function pieceOf({ role, token, group, unique }: Tile): Piece {
  const round = role === "key";
  const shape = unique ? shapes.lever : shapes[round ? "key" : "door"];
  return { shape, letter: token, tone: Tone.Region + shades[Math.log2(group)], round };
}

// What stands under the boards in an image, each in a strip of its own.

import type { Board } from "../board/board.ts";
import { along, Tone } from "../board/tones.ts";
import type { LegendEntry, Swatch } from "../families/common/view.ts";
import { listings } from "../families/generated/listings.ts";
import { translate } from "../families/listing.ts";
import type { ListedLanguage } from "../links/keys.ts";
import type { Session } from "../model/session.ts";
import type { Palette } from "../render/palette.ts";
import { monoFont, type Surface } from "../render/surface.ts";
import { paneWords } from "../words/panes.ts";
import { type Chip, lineAt, listingName, type Whose, waitingOn } from "./panes.ts";
import { inRows, widthOf, wrap } from "./text.ts";

export interface Strip {
  height: number;
  paint(surface: Surface, top: number, step: number): void;
}

/** What the strips of one image share. */
export interface Column {
  session: Session;
  board: Board;
  palette: Palette;
  x: number;
  width: number;
}

const [rowHeight, swatchSide, codeLines] = [20, 14, 12];

const small = (colour: string) => ({ size: 12, colour, align: "left" }) as const;

/** One row for each item. `y` is the middle of the row. */
const stripOf = <Row>(
  rows: Row[],
  paintRow: (surface: Surface, row: Row, y: number, step: number) => void,
): Strip => ({
  height: rows.length * rowHeight,
  paint(surface, top, step) {
    for (const [at, row] of rows.entries())
      paintRow(surface, row, top + (at + 0.5) * rowHeight, step);
  },
});

export const noteStrip = ({ palette, x }: Column, noteAt: (step: number) => string): Strip =>
  stripOf([noteAt], (surface, _, y, step) =>
    surface.text(noteAt(step), x, y, small(palette.muted)),
  );

export const sentenceStrip = ({ palette, x, width }: Column, sentence: string): Strip =>
  stripOf(wrap(sentence, 14, width), (surface, line, y) =>
    surface.text(line, x, y, { ...small(palette.ink), size: 14 }),
  );

function paintSwatch(surface: Surface, palette: Palette, swatch: Swatch, x: number, y: number) {
  const { tone, fill, frame, dashed, round, inset, shape } = swatch;
  const within = (edge: number) => {
    const side = swatchSide - 2 * edge;
    return { x: x + edge, y: y - side / 2, width: side, height: side };
  };
  const colour = tone === undefined ? fill && palette[fill] : palette.fills[tone];
  if (colour) surface.box(within(0), 3, colour);
  if (inset !== undefined) surface.box(within(3.5), 2, palette.fills[inset]);
  if (frame) {
    const stroke = { colour: palette[frame], width: dashed ? 1 : 1.8, dashed };
    surface.box(within(dashed ? 2.5 : 1), round ? swatchSide : 2, stroke);
  }
  if (shape) surface.shape(shape[0], within(0), palette[shape[1]]);
}

export function legendStrip({ palette, x, width }: Column, entries: LegendEntry[]): Strip {
  const measure = ([name, ...swatches]: LegendEntry): number =>
    swatches.length * (swatchSide + 1) + widthOf(name, 12) + 16;
  return stripOf(inRows(entries, width + 12, measure), (surface, row, y) => {
    let left = x;
    for (const entry of row) {
      const [name, ...swatches] = entry;
      const place = (at: number): number => left + at * (swatchSide + 1);
      for (const [at, swatch] of swatches.entries())
        paintSwatch(surface, palette, swatch, place(at), y);
      surface.text(name, place(swatches.length) + 4, y, small(palette.muted));
      left += measure(entry);
    }
  });
}

export function queueStrip({ session, board, palette, x, width }: Column, whose: Whose): Strip {
  const words = paneWords[session.language];
  const measure = ({ text }: { text: string }): number => widthOf(text, 12) + 16;
  function paint(surface: Surface, top: number, step: number): void {
    const { title, chips = [], more, back } = waitingOn(session, board, whose, step, 20);
    const room = back.reduce((left, chip) => left - measure(chip), width - 76);
    const [shown = []] = inRows(chips, room, measure);
    const y = top + 1.5 * rowHeight;
    surface.text(title, x, top + 10, { ...small(palette.muted), bold: true });
    let left = x;
    function paintChip(chip: Chip): void {
      const box = { x: left, y: y - 9, width: measure(chip) - 4, height: 18 };
      surface.box(box, 6, palette.fills[chip.tone]);
      const colour = palette.inks[chip.tone];
      surface.text(chip.text, left + box.width / 2, y, { size: 12, colour });
      left += measure(chip);
    }
    shown.forEach(paintChip);
    const others = more + chips.length - shown.length;
    const note = others ? words.more(others) : chips.length ? "" : "–";
    surface.text(note, left, y, small(palette.muted));
    if (note) left += widthOf(note, 12) + 4;
    back.forEach(paintChip);
  }
  return { height: 2 * rowHeight, paint };
}

/** An image would drop the spaces that indent a line. */
function paintCode(surface: Surface, line: string, x: number, y: number, colour: string): void {
  surface.text(line.replaceAll(" ", "\u00a0"), x, y, { ...small(colour), font: monoFont });
}

/** The lines around the one that a step runs; for a mistake, its wrong line and the right one. */
export function codeStrip(
  { session, board, palette, x, width }: Column,
  language: ListedLanguage,
): Strip {
  const code = session.playback.comparison?.words.code[language];
  if (code) {
    const signed = (sign: string, text: string, colour: string) =>
      text.split("\n").map((line, at) => ({ line: `${at ? " " : sign} ${line}`, colour }));
    const lines = [
      ...signed("✓", code.right, palette.ink),
      ...signed("✗", code.wrong, palette.wrong),
    ];
    return stripOf(lines, (surface, { line, colour }, y) => paintCode(surface, line, x, y, colour));
  }
  const plain = listings[listingName(session, board)][language];
  const listing = translate({ ...plain, lines: [] }, session.language);
  const lines = listing.source.trimEnd().split("\n");
  function paint(surface: Surface, top: number, step: number): void {
    const current = lineAt(session, listing, step);
    const wanted = (current ?? listing.marks.goal ?? 0) - 3;
    const first = Math.max(0, Math.min(wanted, lines.length - codeLines));
    for (const [row, line] of lines.slice(first, first + codeLines).entries()) {
      const band = { x, y: top + row * rowHeight, width, height: rowHeight };
      if (first + row === current) surface.box(band, 4, palette.fills[along(Tone.Wave, 0)]);
      paintCode(surface, line, x + 6, band.y + rowHeight / 2, palette.ink);
    }
  }
  return { height: codeLines * rowHeight, paint };
}

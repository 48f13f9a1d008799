// A figure as an image. It needs no browser, so the command makes the same one.

import type { Board } from "../board/board.ts";
import type { Side } from "../board/replay.ts";
import { topicOf } from "../families/topics.ts";
import type { ListedLanguage } from "../links/keys.ts";
import type { Session } from "../model/session.ts";
import { paletteOf, type Theme } from "../render/palette.ts";
import { drawPane, evenCell, layOutPanes, type Titles, titleHeight } from "../render/panes.ts";
import type { Scene } from "../render/scene.ts";
import type { Poster, Surface } from "../render/surface.ts";
import { roomFor, type Size, shifted } from "../render/viewport.ts";
import { casesStrip, smallBoardRoom, smallBoards } from "./cases.ts";
import { captionOf, fails } from "./comparison.ts";
import { answerFacts, questionOf } from "./explain.ts";
import { layerShown, layersApart, layerTitle, titlesOf } from "./layers.ts";
import { legendOf, shownIn } from "./legend.ts";
import { frontiersOf } from "./panes.ts";
import { sceneAt, shownMoment, sidesOf } from "./scenes.ts";
import {
  type Column,
  codeStrip,
  legendStrip,
  noteStrip,
  queueStrip,
  type Strip,
  sentenceStrip,
} from "./strips.ts";
import { widthOf } from "./text.ts";

interface PosterOptions {
  theme: Theme;
  /** The steps that it must have the room and the legend for. */
  steps: number[];
  caption?: string;
  show?: string;
  language?: ListedLanguage;
}

const [margin, headingHeight, gap] = [14, 26, 6];
const [widest, tallest, narrowest, codeWidth, roomyCell] = [800, 640, 340, 460, 56];

/** The most room that the boards are given. */
export const boardRoom = { width: widest, height: tallest };

export function titleOf(session: Session, board: Board): string {
  const open = smallBoards(session, board).find(({ isOpen }) => isOpen);
  const topic = open?.name ?? topicOf(board.problem)[session.language].name;
  const facts = session.solved ? answerFacts(session) : [];
  return facts.length ? `${topic}: ${facts.join(" · ")}` : topic;
}

const layersAt = (session: Session, step: number): number[] =>
  layersApart(session, step, widest, tallest);

/** The room that `count` layers of a grid fill. */
function roomOfPanes(grid: Size, count: number, width: number, titles: Titles) {
  const panes = layOutPanes(grid, count, width, tallest, titles);
  const columns = panes.filter(({ y }) => y === panes[0].y).length;
  const board = roomFor(grid, evenCell(Math.min(roomyCell, panes[0].cell)));
  return {
    width: columns * Math.max(board.width, titles.width),
    height: Math.ceil(count / columns) * (board.height + (count > 1 ? titleHeight(titles) : 0)),
  };
}

function stripsOf(column: Column, options: PosterOptions): Strip[] {
  const { steps, caption, show = "", language = "python" } = options;
  const { session, board } = column;
  const { words, playback } = session;
  const showsSearch = (step: number): boolean => !!shownMoment(session, "right", step);
  const stepAt = (step: number): string =>
    [
      showsSearch(step) && words.stepOf(step, playback.timeline?.last ?? step),
      layerShown(session, step),
    ]
      .filter(Boolean)
      .join(" · ");
  const sentence = caption || questionOf(session);
  const scenesAt = (step: number): Scene[] => {
    const layers = layersAt(session, step);
    return sidesOf(session).flatMap((side) =>
      (layers.length ? layers : [undefined]).map((layer) =>
        sceneAt(session, board, side, step, layer),
      ),
    );
  };
  const small = smallBoards(session, board).map(({ scene }) => scene);
  const legend = steps.flatMap((step) => legendOf(session, board, step));
  const entries = steps.length === 1 ? shownIn([...scenesAt(steps[0]), ...small], legend) : legend;
  return [
    ...(small.length > 0 ? [casesStrip(column)] : []),
    ...(steps.some(showsSearch) ? [noteStrip(column, stepAt)] : []),
    ...(sentence ? [sentenceStrip(column, sentence)] : []),
    ...(show.includes("queue") && steps.some(showsSearch)
      ? frontiersOf(session).map((whose) => queueStrip(column, whose))
      : []),
    ...(show.includes("code") ? [codeStrip(column, language)] : []),
    legendStrip(column, [...new Map(entries.map((entry) => [entry[0], entry])).values()]),
  ];
}

export function posterOf(session: Session, board: Board, options: PosterOptions): Poster {
  const { comparison } = session.playback;
  const palette = paletteOf(options.theme);
  const sides = sidesOf(session);
  const title = titleOf(session, board);
  function headingOf(side: Side, step: number): string {
    if (!comparison) return title;
    const [name, result, layer] = captionOf(session, comparison, side, step);
    return `${name}: ${result}${layer ? ` · ${layer}` : ""}`;
  }

  const mostLayers = Math.max(1, ...options.steps.map((step) => layersAt(session, step).length));
  const titles = titlesOf(session);
  const room = roomOfPanes(board.grid, mostLayers, widest / sides.length, titles);
  const forCases = smallBoards(session, board).length * smallBoardRoom.width;
  const least = Math.max(forCases, options.show?.includes("code") ? codeWidth : narrowest);
  const headings = sides.flatMap((side) =>
    options.steps.map((step) => widthOf(headingOf(side, step), 15)),
  );
  const sideWidth = Math.max(room.width, least / sides.length, ...headings) + margin;
  const width = sideWidth * sides.length + margin;
  const column = { session, board, palette, x: margin, width: width - 2 * margin };
  const strips = stripsOf(column, options);
  const under = margin + headingHeight + room.height;
  const height = strips.reduce((sum, strip) => sum + strip.height + gap, under + margin - gap);

  function paintSide(surface: Surface, side: Side, left: number, step: number): void {
    const colour = comparison && fails(comparison, side) ? palette.wrong : palette.ink;
    const type = { size: 14, colour, bold: true, align: "left" } as const;
    surface.text(headingOf(side, step), left, margin + 8, type);
    const layers = layersAt(session, step);
    const count = layers.length || 1;
    const panes = layOutPanes(board.grid, count, sideWidth - margin, room.height, titles);
    for (const [at, pane] of panes.entries()) {
      const layer = layers.at(at);
      const scene = sceneAt(session, board, side, step, layer);
      const layout = shifted(pane, left, margin + headingHeight);
      drawPane({ surface, scene, palette, layout }, layerTitle(session, step, layer));
    }
  }

  function paint(surface: Surface, step: number): void {
    surface.box({ x: 0, y: 0, width, height }, 0, palette.background);
    for (const [at, side] of sides.entries())
      paintSide(surface, side, margin + at * sideWidth, step);
    let top = under;
    for (const strip of strips) {
      strip.paint(surface, top, step);
      top += strip.height + gap;
    }
  }
  return { width, height, title, paint };
}

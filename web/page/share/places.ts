// The places that a board can be shared to, and the link or the snippet for each.

import { positionsIn } from "../../board/board.ts";
import { longestExplanation } from "../../display/comparison.ts";
import { questionOf } from "../../display/explain.ts";
import { boardOnPhone, layersOnPhone, pairStacked, phoneWidth } from "../../display/heights.ts";
import { layersAsked } from "../../display/layers.ts";
import { frontiersOf } from "../../display/panes.ts";
import { titleOf } from "../../display/poster.ts";
import { wrap } from "../../display/text.ts";
import type { Grid } from "../../engine/types.ts";
import { viewKeys, writeKeys } from "../../links/keys.ts";
import type { Linked } from "../../links/link.ts";
import { checksum } from "../../links/packing.ts";
import { casesKey } from "../../model/cases.ts";
import { fileName } from "../../model/file-name.ts";
import type { Session } from "../../model/session.ts";
import type { Theme } from "../../render/palette.ts";
import type { Language } from "../../words/language.ts";
import { type ShareWords, shareWords } from "../../words/share.ts";
import { core } from "../../worker/core.ts";
import type { Shared } from "./preview.ts";
import {
  frameSnippet,
  markdownSnippet,
  proseSnippet,
  scriptSnippet,
  siteFolder,
} from "./snippets.ts";

export type Place = keyof ShareWords["places"];
export type Format = "gif" | "png" | "svg";

/** What the user has chosen in the dialog. */
export interface Choices {
  place: Place;
  language: Language;
  autoplay: boolean;
  loop: boolean;
  readonly: boolean;
  theme: Theme | "auto";
  /** The address of a hosted playground, for when this one is not. */
  site: string;
  /** The kind of image that was saved last. */
  format?: Format;
  /** What adds the user's code to a link, if they have asked for that. */
  codeKeys?: Promise<string>;
  /** The judge's input that the grid is one case of, unless the user has left the others out. */
  cases?: Grid[];
}

/** The images that each place accepts; a place with none takes a live figure or a link. */
export const formatsOf: Partial<Record<Place, Format[]>> = {
  markdown: ["gif", "png", "svg"],
  medium: ["gif", "png"],
  image: ["png", "svg", "gif"],
};

/** A GIF plays up to the answer, so there is none of a figure that hides it. */
export const formatsFor = ({ point }: Shared, place: Place): Format[] =>
  formatsOf[place]?.filter((format) => format !== "gif" || !point.answer) ?? [];

export const takesFigure = (place: Place): boolean => place !== "link" && !formatsOf[place];

/** The Markdown needs the name before there is an image, so it sums up what one is drawn from. */
export function nameImage({ board, view, session }: Shared, look: object, format: Format): string {
  const step = format === "gif" ? undefined : view.step;
  const parts = [board.problem.id, view.mistake, view.quiz, step !== undefined && `step-${step}`];
  const { grids } = session.cases;
  const source = JSON.stringify([
    [board.grid, ...grids].map((grid) => ({ ...grid, cells: checksum(grid.cells) })),
    [grids.indexOf(board.grid), session.listedRacer],
    writeKeys(viewKeys, { ...view, ...look, step }),
  ]);
  const stem = `gridwave-${parts.filter(Boolean).join("-")}`;
  return fileName(stem, format, new TextEncoder().encode(source));
}

/** The listing that a link must name. Untold, a figure shows Python, and the playground C++. */
function listingOf({ language, quiz, show }: Shared["view"], choices: Choices): Linked["language"] {
  // The user's own code takes the same key.
  if (choices.place === "link" && choices.codeKeys) return undefined;
  const hasCode =
    quiz === "counterexample" || (takesFigure(choices.place) && show?.includes("code"));
  return hasCode || language !== "cpp" ? language : undefined;
}

export function linkedOf({ board, view }: Shared, choices: Choices): Linked {
  const language = listingOf(view, choices);
  const linked = { problem: board.problem.id, grid: board.grid, ...view, language };
  // The playground has its own panes and sentences.
  const caption = view.quiz && view.caption;
  if (!takesFigure(choices.place)) return { ...linked, show: undefined, caption };
  const theme = choices.theme === "auto" ? undefined : choices.theme;
  if (view.quiz) return { ...linked, lang: choices.language, theme };
  return {
    ...linked,
    lang: choices.language,
    theme,
    autoplay: choices.autoplay || undefined,
    loop: choices.loop || undefined,
    readonly: choices.readonly || undefined,
  };
}

export const here = (): URL => new URL(location.href.split(/[?#]/)[0]);

export const siteOf = ({ site }: Choices): URL => (site.trim() && siteFolder(site)) || here();

/** Heights, in pixels. */
const [leastFrame, exerciseFrame, tallestBoard] = [450, 700, 420];

/** The parts of a figure, each with the gap after it. `frame` is the box, the heading and the bar. */
const parts = {
  frame: 114,
  line: 20.3,
  layer: 20,
  gauge: 76,
  cases: 112,
  queue: 60,
  code: 210,
  note: 22,
};

function boardsHeight(session: Session, grid: Grid): number {
  if (session.playback.mistake) return pairStacked(session, grid);
  const layers = layersAsked(session).length;
  return layers ? layersOnPhone(session, grid, layers) : boardOnPhone(grid, tallestBoard, 16);
}

/** An iframe has one height at every width, so it gets what its figure needs on a phone. */
function frameHeight(session: Session, grid: Grid, linked: Linked): number {
  const { quiz, caption, count, show = "" } = linked;
  if (quiz) return exerciseFrame;
  const { view, playback } = session;
  const longest = caption ?? longestExplanation(session) ?? "";
  const lines = Math.max(view?.racers ? 6 : 3, wrap(longest, 14, phoneWidth).length);
  const gauge = view?.gauge && !playback.mistake ? parts.gauge : 0;
  const over = gauge || (playback.layer === undefined ? 0 : parts.layer);
  const cases = session.cases.grids.length > 0 ? parts.cases : 0;
  const figure = parts.frame + over + cases + boardsHeight(session, grid) + lines * parts.line;
  const queues = show.includes("queue") ? frontiersOf(session).length * parts.queue : 0;
  const panes = queues + (show.includes("code") ? parts.code + (count ? parts.note : 0) : 0);
  return Math.max(leastFrame, 10 * Math.ceil(figure / 10)) + panes;
}

/** Links for the post's text: to the step on offer, and to each ringed cell. */
function proseLinks(preview: Shared, id: string, { language }: Choices): string {
  const { playback } = preview.session;
  const opening = playback.mistake || playback.hidden ? playback.stepOf(undefined) : "end";
  const step = preview.step ?? opening;
  return [
    proseSnippet(id, `step=${step}`, shareWords[language].stepLink(step)),
    ...positionsIn(preview.point.marks).map((at) =>
      proseSnippet(id, `cell=${at}`, `(${at.join(", ")})`),
    ),
  ].join("\n");
}

/** The link or the snippet for the chosen place. `image` is the file that Markdown names. */
export async function textToShare(
  preview: Shared,
  choices: Choices,
  image: string,
): Promise<string> {
  const { session, board } = preview;
  const { place } = choices;
  const site = siteOf(choices);
  const linked = linkedOf(preview, choices);
  if (place === "image") return "";
  const title = preview.point.caption ?? questionOf(session) ?? titleOf(session, board);
  const cases = linked.quiz || linked.mistake ? [] : session.cases.grids;
  const input = await casesKey(board, place === "link" ? choices.cases : cases);
  const fragment = (await core.call("encodeLink", [linked])) + input;
  if (place === "script") {
    // A tag opens on its first case, so a figure about any other holds that one alone.
    const isWhole = cases[0] === board.grid;
    const rows = await core.call("write", [
      board.problem.id,
      isWhole ? cases : board.grid,
      isWhole ? "judge" : "bare",
    ]);
    const { id } = preview;
    const figure = { linked, id, rows: rows.trim(), title, link: `${site}#${fragment}` };
    const snippet = scriptSnippet(new URL("gridwave.js", site).href, figure);
    return id ? `${snippet}\n${proseLinks(preview, id, choices)}` : snippet;
  }
  const address = `${takesFigure(place) ? new URL("embed.html", site) : site}#${fragment}`;
  if (place === "link") return address + ((await choices.codeKeys) ?? "");
  if (place === "frame")
    return frameSnippet(address, title, frameHeight(session, board.grid, linked));
  return place === "markdown" ? markdownSnippet(image, title, address) : address;
}

import type { shareWords } from "../../content/share.ts";
import type { Session } from "../../element/session.ts";
import type { Theme } from "../../render/palette.ts";
import type { Board } from "../../state/board.ts";
import type { Linked } from "../../state/link.ts";
import { frameSnippet, markdownSnippet, scriptSnippet, siteFolder } from "../../state/snippets.ts";
import { core } from "../../worker/core.ts";
import { posterOf } from "./poster.ts";

export type Place = keyof typeof shareWords.en.places;
export type Format = "gif" | "png" | "svg";

/** What the user has chosen in the dialog. */
export interface Choices {
  place: Place;
  atStep: boolean;
  autoplay: boolean;
  loop: boolean;
  readonly: boolean;
  theme: Theme | "auto";
  /** The address of a hosted playground, for when this one is not. */
  site: string;
  /** The image that the Markdown names: the last one saved. */
  format: Format;
}

/** The images that each place accepts; a place with none takes a live figure or a link. */
export const formatsOf: Partial<Record<Place, Format[]>> = {
  markdown: ["gif", "png", "svg"],
  medium: ["gif", "png"],
  image: ["png", "svg", "gif"],
};

export const takesFigure = (place: Place): boolean => place !== "link" && !formatsOf[place];

export const fileName = ({ problem }: Board, format: Format): string =>
  `gridwave-${problem.id}.${format}`;

export function linkedOf(session: Session, { problem, grid }: Board, choices: Choices): Linked {
  const { step, atEnd, mistake } = session.playback;
  const linked = {
    problem: problem.id,
    grid,
    mistake,
    step: choices.atStep && !atEnd ? step : undefined,
  };
  if (!takesFigure(choices.place)) return linked;
  return {
    ...linked,
    lang: session.language,
    theme: choices.theme === "auto" ? undefined : choices.theme,
    autoplay: choices.autoplay || undefined,
    loop: choices.loop || undefined,
    readonly: choices.readonly || undefined,
  };
}

export const here = (): URL => new URL(location.href.split(/[?#]/)[0]);

export const siteOf = ({ site }: Choices): URL => (site.trim() && siteFolder(site)) || here();

/** The link or the snippet for the chosen place. */
export async function textToShare(
  session: Session,
  board: Board,
  choices: Choices,
): Promise<string> {
  const { place, format } = choices;
  const site = siteOf(choices);
  const linked = linkedOf(session, board, choices);
  if (place === "image") return "";
  if (place === "script") {
    const rows = await core.call("write", [board.problem.id, board.grid, "bare"]);
    return scriptSnippet(new URL("gridwave.js", site).href, linked, rows.trim());
  }
  const fragment = await core.call("encodeLink", [linked]);
  const address = `${takesFigure(place) ? new URL("embed.html", site) : site}#${fragment}`;
  const { title } = posterOf(session, board, "light");
  if (place === "frame") return frameSnippet(address, title);
  return place === "markdown" ? markdownSnippet(fileName(board, format), title, address) : address;
}

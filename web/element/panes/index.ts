// The queue and the code under a figure: a download of their own.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Board } from "../../board/board.ts";
import { lineAt } from "../../display/panes.ts";
import { type ListedLanguage, listedLanguages } from "../../links/keys.ts";
import type { Session } from "../../model/session.ts";
import { paneWords } from "../../words/panes.ts";
import { adoptStyles } from "../markup.ts";
import styles from "./panes.css";
import {
  aboutListing,
  languageNames,
  listing,
  listingsOf,
  queues,
  wrongAndRight,
} from "./panes.ts";

export type PaneName = "queue" | "code";

function program(
  session: Session,
  board: Board,
  language: ListedLanguage,
  root: ParentNode,
): TemplateResult {
  const shown = listingsOf(session, board)[language];
  const choose = (listedLanguage: ListedLanguage): void => session.configure({ listedLanguage });
  return html`<div class="tabs"><h2>${paneWords[session.language].code}</h2>
    ${listedLanguages.map(
      (each) =>
        html`<button aria-pressed=${each === language} @click=${() => choose(each)}>${languageNames[each]}</button>`,
    )}</div>${aboutListing(session, board)}${listing(session, shown, lineAt(session, shown, session.playback.step), root)}`;
}

export function panesTemplate(session: Session, names: PaneName[], root: ShadowRoot): unknown {
  adoptStyles(root, styles);
  const { board, playback, listedLanguage: language = "python" } = session;
  if (!board) return nothing;
  const code = (): unknown =>
    playback.mistake ? wrongAndRight(session, language) : program(session, board, language, root);
  return html`${names.includes("queue") ? html`<div class="pane">${queues(session, board)}</div>` : nothing}
    ${names.includes("code") ? html`<div class="pane code">${code()}</div>` : nothing}`;
}

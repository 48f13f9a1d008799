// The queue and the code, in the playground and under a figure.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { racersOf } from "../../board/algorithms.ts";
import type { Board } from "../../board/board.ts";
import {
  type Chip,
  frontiersOf,
  listingName,
  racerListed,
  waitingOn,
} from "../../display/panes.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { type Listing, type Listings, translate } from "../../families/listing.ts";
import type { Session } from "../../model/session.ts";
import { paneWords } from "../../words/panes.ts";
import { chip } from "../markup.ts";

const mostShown = 9;

/** What waits in the frontier of each board, from the entry that leaves next. */
export function queues(session: Session, board: Board): TemplateResult[] {
  const words = paneWords[session.language];
  const { step } = session.playback;
  const item = ({ text, tone }: Chip) => html`<li>${chip(session.palette, tone, text)}</li>`;
  return frontiersOf(session).map((whose) => {
    const { title, chips, more, back } = waitingOn(session, board, whose, step, mostShown);
    const list = chips?.length
      ? html`<ol class="queue">${chips.map(item)}
          ${more ? html`<li class="note">${words.more(more)}</li>` : nothing}${back.map(item)}</ol>`
      : html`<p class="queue note">${chips ? words.empty : words.idle}</p>`;
    return html`<h2>${title}</h2>${list}`;
  });
}

export const languageNames = { cpp: "C++", python: "Python" };

/** Scrolls the pane alone; `scrollIntoView` would drag the page along on a phone. */
function revealCurrentLine(root: ParentNode): void {
  const pane = root.querySelector(".listing");
  const line = pane?.querySelector<HTMLElement>("[aria-current]");
  if (!pane || !line) return;
  const fromTop = line.offsetTop - pane.scrollTop;
  if (fromTop > 8 && fromTop < pane.clientHeight - 40) return;
  pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
}

/** A program, with one line lit and kept in view. `root` is where it is put. */
export function listing(
  { language }: Session,
  { lines }: Listing,
  current: number | undefined,
  root: ParentNode,
): TemplateResult {
  const code = guard([lines, current], () => {
    requestAnimationFrame(() => revealCurrentLine(root));
    return lines.map(
      (tokens, at) =>
        html`<span aria-current=${at === current ? "step" : nothing}>${tokens.map(([text, kind]) =>
          kind
            ? html`<span class=${kind} lang=${kind === "comment" ? language : nothing}>${text}</span>`
            : text,
        )}${"\n"}</span>`,
    );
  });
  return html`<pre class="listing" tabindex="0" role="group" aria-label=${paneWords[language].code} lang="en"><code>${code}</code></pre>`;
}

/** In a race, whose program to show; and what the program leaves out. */
export function aboutListing(session: Session, { grid }: Board): TemplateResult {
  const { language, view, playback } = session;
  const words = paneWords[language];
  const choose = (racer: number): void => session.configure({ listedRacer: racersOf(grid)[racer] });
  const buttons = view?.racers?.map(
    ({ name }, at) => html`<button class="quiet small" aria-pressed=${at === racerListed(session)}
      @click=${() => choose(at)}>${name}</button>`,
  );
  return html`${buttons && html`<div class="row tabs">${buttons}</div>`}
    ${grid.diagonal ? html`<p class="note">${words.noDiagonals}</p>` : nothing}
    ${playback.count ? html`<p class="note">${words.countsOtherwise[playback.count]}</p>` : nothing}`;
}

/** A classic mistake's wrong line beside the right one. */
export function wrongAndRight(
  { playback, words }: Session,
  language: keyof typeof languageNames,
): TemplateResult | undefined {
  const code = playback.lastComparison?.words.code[language];
  return (
    code &&
    html`<div class="correction">
      <div class="right"><b>✓ ${words.right}</b><pre lang="en">${code.right}</pre></div>
      <div class="wrong"><b>✗ ${words.wrong}</b><pre lang="en">${code.wrong}</pre></div></div>`
  );
}

/** It has no line to light, and lacks none. */
const blank: Listing = { source: "", lines: [], marks: { answer: -1, back: -1 }, comments: {} };

const downloaded = new Map<string, Listings>();
const lastAsked = new WeakMap<Session, string>();

/** The board's programs, with comments in the reader's language: blank until they are downloaded. */
export function listingsOf(session: Session, board: Board): Listings {
  const name = listingName(session, board);
  const { language } = session;
  const key = `${name} ${language}`;
  const keep = ({ cpp, python }: Listings) =>
    downloaded.set(key, { cpp: translate(cpp, language), python: translate(python, language) });
  if (!downloaded.has(key) && lastAsked.get(session) !== key) {
    const download = onDemand(() => import(`../../families/generated/highlighted/${name}.ts`));
    session.watch(download().then(({ listings }) => keep(listings)));
  }
  lastAsked.set(session, key);
  return downloaded.get(key) ?? { cpp: blank, python: blank };
}

// The share dialog's markup. Its state is in `sharing.ts`.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { frontiersOf } from "../../display/panes.ts";
import { type ShareWords, shareWords } from "../../words/share.ts";
import { openDialog } from "../dialog.ts";
import type { App } from "../playground/app.ts";
import { posterCanvas } from "./images.ts";
import { exerciseChoice, options } from "./options.ts";
import { formatsFor, formatsOf, here, type Place, siteOf } from "./places.ts";
import { Sharing } from "./sharing.ts";
import { isLocal, longestChatLink, siteFolder } from "./snippets.ts";
import { type Medium, tooSmallOn } from "./too-small.ts";

function places(words: ShareWords, sharing: Sharing): TemplateResult {
  return html`<fieldset class="places row"><legend>${words.where}</legend>${Object.entries(
    words.places,
  ).map(
    ([place, name]) => html`<label>
      <input type="radio" name="place" .checked=${place === sharing.choices.place}
        @change=${() => sharing.choose({ place: place as Place })}>${name}</label>`,
  )}</fieldset>`;
}

function picture(sharing: Sharing): unknown {
  const { choices, step, preview } = sharing;
  const { session, point } = sharing.shared;
  const { answerKey, playback } = session;
  if (!session.board) return nothing;
  return guard(
    [choices.theme, step, answerKey, playback.timeline, preview.point, point.caption],
    () => {
      const poster = sharing.poster([step]);
      const canvas = posterCanvas(poster, step, 2);
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", poster.title);
      return canvas;
    },
  );
}

function previewBox(words: ShareWords, sharing: Sharing): TemplateResult {
  const { showsPoster } = sharing;
  const { figure, session } = sharing.shared;
  // The figure keeps its drawing while a picture stands in for it.
  figure.toggleAttribute("hidden", showsPoster);
  return html`<div class="preview" style="--frontiers: ${frontiersOf(session).length}" role="group"
    aria-label=${words.preview}>${figure}${showsPoster ? picture(sharing) : nothing}</div>`;
}

/** A text box is slow with more than this. */
const mostShown = 120_000;

/** Shows the text to copy. A selection that runs to the end of a shortened one takes the rest. */
function snippetBox(words: ShareWords, text: string): TemplateResult {
  const isCut = text.length > mostShown;
  function copy(event: ClipboardEvent): void {
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (selectionEnd <= mostShown) return;
    event.clipboardData?.setData("text/plain", text.slice(selectionStart));
    event.preventDefault();
  }
  return html`<textarea readonly rows="10" aria-label=${words.text}
      .value=${isCut ? `${text.slice(0, mostShown)}…` : text} @copy=${copy}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>
    ${isCut ? html`<p class="note">${words.cutShort}</p>` : nothing}`;
}

/** The buttons that print, and the ways of showing an exercise that its grid is too large for. */
function handout(words: ShareWords, sharing: Sharing): TemplateResult {
  const { board, view, session } = sharing.shared;
  const isSet = !sharing.exercise || !!session.demands;
  const unused: Medium = sharing.choices.place in formatsOf ? "phone" : "picture";
  const warnings = (isSet ? tooSmallOn(board, view.quiz, session.demands) : [])
    .filter((medium) => medium !== unused)
    .map((medium) => words.tooSmall[medium]);
  return html`${warnings.length > 0 ? html`<p class="warning">${warnings.join(" ")}</p>` : nothing}
    <div class="row"><button @click=${() => sharing.print(false)}>${words.printHandout}</button>
      <button @click=${() => sharing.print(true)}>${words.printKey}</button></div>`;
}

function warnings(words: ShareWords, sharing: Sharing): TemplateResult {
  const { choices, text } = sharing;
  const typeSite = ({ target }: Event): void =>
    sharing.chooseSite((target as HTMLInputElement).value);
  const isBad = choices.site.trim() !== "" && !siteFolder(choices.site);
  const site = html`<input type="text" inputmode="url" autocapitalize="none" aria-label=${words.site} placeholder="https://USER.github.io/REPO/"
    .value=${choices.site} @input=${typeSite} aria-invalid=${isBad} aria-describedby="site-error">
    ${isBad ? html`<p id="site-error" class="warning" role="alert">${words.notASite}</p>` : nothing}`;
  const tooLong = choices.place === "link" && text.length > longestChatLink;
  return html`${tooLong ? html`<p class="warning">${words.tooLong(text.length)}</p>` : nothing}
    ${isLocal(siteOf(choices)) ? html`<p class="warning">${words.local}</p>` : nothing}
    ${isLocal(here()) ? site : nothing}`;
}

/** What to save and what to copy. The primary button is the next to press. */
function offer(app: App, words: ShareWords, sharing: Sharing): TemplateResult {
  const { choices, shared, text, status, progress, format } = sharing;
  const hasText = choices.place !== "image";
  const next = format && !(hasText && sharing.lastSaved === sharing.imageName) ? format : "copy";
  const saves = formatsFor(shared, choices.place).map(
    (
      each,
    ) => html`<button class=${each === next ? "primary" : ""} ?disabled=${!shared.session.isSolved}
      @click=${() => sharing.save(each)}>${words.saveAs(each.toUpperCase())}</button>`,
  );
  const making = html`<div class="working">${words.makingGif}
    <progress aria-label=${words.makingGif} value=${progress ?? 0}></progress>
    <button @click=${() => sharing.cancelGif()}>${app.session.words.cancel}</button></div>`;
  const copy = html`<button class=${next === "copy" ? "primary" : ""} ?disabled=${!text}
    @click=${() => sharing.copy()}>${app.words.copy}</button>`;

  return html`<p>${!hasText && shared.point.answer ? words.howStill : words.how[choices.place]}</p>
    ${format ? html`<div class="row exports">${saves}</div>` : nothing}
    ${progress === undefined ? nothing : making}${hasText ? snippetBox(words, text) : nothing}
    <div class="row exports">${hasText ? copy : nothing}<span class="note" role="status">${status}</span></div>
    ${hasText ? warnings(words, sharing) : html`<p>${words.howPrinted}</p>${handout(words, sharing)}`}`;
}

function content(app: App, sharing: Sharing): TemplateResult {
  const words = shareWords[app.language];
  const { choices, exercise, progress } = sharing;
  // The figure holds still while a GIF is made of it.
  return html`<div class="sharing">
    <div class="offer">${places(words, sharing)}${offer(app, words, sharing)}</div>
    <div class="tuning" ?inert=${progress !== undefined}>
      ${previewBox(words, sharing)}${options(app, words, sharing)}${exerciseChoice(app, words, sharing)}
      ${exercise && choices.place !== "image" ? handout(words, sharing) : nothing}
    </div></div>`;
}

export function openShareDialog(app: App): void {
  const { board, playback } = app.session;
  if (!board || document.querySelector("dialog[open]")) return;
  if (playback.playing) void playback.toggle();
  const sharing = new Sharing(app, board);
  const { element, update } = openDialog(app.words.share, app.words.close, () =>
    content(app, sharing),
  );
  sharing.subscribe(update);
  // A picture waits for its answer.
  const updatePoster = (): unknown => sharing.showsPoster && update();
  sharing.preview.figure.session.subscribe(updatePoster);
  element.addEventListener("close", app.subscribe(updatePoster));
  element.addEventListener("close", () => sharing.cancelGif());
}

import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { shareWords } from "../../content/share.ts";
import { setOptions } from "../../element/attributes.ts";
import type { GridWave } from "../../element/grid-wave.ts";
import { notDownloaded } from "../../element/on-demand.ts";
import type { Fault } from "../../engine/types.ts";
import type { Board } from "../../state/board.ts";
import { isLocal, longestChatLink } from "../../state/snippets.ts";
import { Newest } from "../../worker/newest.ts";
import { copyText } from "../copy-text.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import type { App } from "../playground/app.ts";
import { select } from "../playground/controls.ts";
import { saveFile } from "../save-file.ts";
import { keep, recall } from "../storage.ts";
import { makeImage } from "./images.ts";
import { type Poster, posterCanvas, posterOf } from "./poster.ts";
import {
  type Choices,
  type Format,
  fileName,
  formatsOf,
  here,
  linkedOf,
  type Place,
  siteOf,
  takesFigure,
  textToShare,
} from "./sharing.ts";

const choices: Choices = {
  place: "link",
  atStep: true,
  autoplay: false,
  loop: false,
  readonly: false,
  theme: "auto",
  site: isLocal(here()) ? (recall("site") ?? "") : "",
  format: "gif",
};

/** A text box is slow with more than this; the button still copies all of it. */
const mostShown = 20_000;

class ShareDialog {
  readonly #app: App;
  readonly #board: Board;
  readonly #dialog: Dialog;
  readonly #figure = document.createElement("grid-wave") as GridWave;
  readonly #writing = new Newest();
  readonly #drawing = new Newest();
  #text = "";
  #status = "";
  #progress?: number;

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#board = board;
    this.#figure.describe = async () => ({ board, remarks: [] });
    this.#dialog = openDialog(app.words.share, app.words.close, () => this.#template());
    this.#dialog.element.addEventListener("close", () => this.#drawing.abort());
    this.#choose({});
  }

  get #words(): typeof shareWords.en {
    return shareWords[this.#app.language];
  }

  get #step(): number {
    const { playback } = this.#app.session;
    return choices.atStep && playback.timeline ? playback.step : Infinity;
  }

  #poster(): Poster {
    return posterOf(
      this.#app.session,
      this.#board,
      choices.theme === "auto" ? this.#app.theme : choices.theme,
    );
  }

  #say(status: string): void {
    this.#status = status;
    this.#dialog.update();
  }

  #choose(change: Partial<Choices>): void {
    const { session, language, theme } = this.#app;
    Object.assign(choices, change);
    const linked = linkedOf(session, this.#board, choices);
    setOptions(this.#figure, { ...linked, lang: language, theme: linked.theme ?? theme });
    this.#say("");
    this.#writing.run(async () => {
      this.#text = await textToShare(session, this.#board, choices).catch((fault: Fault) => {
        this.#status = session.phrase(fault);
        return "";
      });
      this.#dialog.update();
    });
  }

  #save(format: Format): void {
    const { session } = this.#app;
    this.#choose({ format });
    const onProgress = (fraction?: number): void => {
      this.#progress = fraction;
      this.#dialog.update();
    };
    this.#drawing.run(async (signal) => {
      try {
        const image = await makeImage(session, this.#poster(), format, this.#step, {
          signal,
          onProgress,
        });
        if (image) saveFile(fileName(this.#board, format), image);
        else this.#say(session.words.tooLargeToPlay);
      } catch {
        if (!signal.aborted) this.#say(session.phrase(notDownloaded));
      }
      onProgress();
    });
  }

  #places(): TemplateResult {
    const { where, places } = this.#words;
    return html`<fieldset class="places"><legend>${where}</legend>${Object.entries(places).map(
      ([place, [name, detail]]) => html`<label>
        <input type="radio" name="place" .checked=${place === choices.place}
          @change=${() => this.#choose({ place: place as Place })}>
        <b>${name}</b><span class="note">${detail}</span></label>`,
    )}</fieldset>`;
  }

  #options(): TemplateResult {
    const words = this.#words;
    const { atEnd, step } = this.#app.session.playback;
    const box = (
      name: "atStep" | "autoplay" | "loop" | "readonly",
      label: string,
    ): TemplateResult =>
      html`<label><input type="checkbox" .checked=${choices[name]}
        @change=${() => this.#choose({ [name]: !choices[name] })}>${label}</label>`;
    const live = takesFigure(choices.place);
    const themes = (Object.entries(words.themes) as [Choices["theme"], string][]).slice(
      live ? 0 : 1,
    );
    const theme = live || choices.theme !== "auto" ? choices.theme : this.#app.theme;
    return html`<div class="row options">
      ${atEnd ? nothing : box("atStep", words.atStep(step))}
      ${live ? (["autoplay", "loop", "readonly"] as const).map((name) => box(name, words[name])) : nothing}
      ${choices.place === "link" ? nothing : select(words.theme, themes, theme, (theme) => this.#choose({ theme }))}
    </div>`;
  }

  #preview(): unknown {
    if (!formatsOf[choices.place]) return this.#figure;
    return guard([choices.theme, choices.atStep], () => {
      const poster = this.#poster();
      const canvas = posterCanvas(poster, this.#step, 2);
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", poster.title);
      return canvas;
    });
  }

  #warnings(): unknown {
    const words = this.#words;
    if (choices.place === "image") return nothing;
    const typeSite = ({ target }: Event): void => {
      this.#choose({ site: (target as HTMLInputElement).value });
      keep("site", choices.site);
    };
    const site = html`<input type="url" aria-label=${words.site} placeholder="https://USER.github.io/REPO/"
      .value=${choices.site} @input=${typeSite}>`;
    const tooLong = choices.place === "link" && this.#text.length > longestChatLink;
    return html`${tooLong ? html`<p class="warning">${words.tooLong(this.#text.length)}</p>` : nothing}
      ${isLocal(siteOf(choices)) ? html`<p class="warning">${words.local}</p>` : nothing}
      ${isLocal(here()) ? site : nothing}`;
  }

  #template(): TemplateResult {
    const words = this.#words;
    const { words: pageWords, session } = this.#app;
    const text = this.#text;
    const copy = async (): Promise<void> =>
      this.#say((await copyText(text)) ? pageWords.copied : pageWords.notCopied);
    const saves = formatsOf[choices.place]?.map(
      (format) =>
        html`<button @click=${() => this.#save(format)}>${words.saveAs(format.toUpperCase())}</button>`,
    );
    const snippet = html`<textarea readonly rows="3" aria-label=${words.text}
      .value=${text.length > mostShown ? `${text.slice(0, mostShown)}…` : text}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>`;
    const making = html`<div class="working">${words.makingGif}
      <progress aria-label=${words.makingGif} value=${this.#progress ?? 0}></progress>
      <button @click=${() => this.#drawing.abort()}>${session.words.cancel}</button></div>`;
    const hasText = choices.place !== "image";

    return html`<div class="sharing">${this.#places()}
      <div class="offer">
        <div class="preview" role="group" aria-label=${words.preview}>${this.#preview()}</div>
        ${this.#options()}
        <p>${words.how[choices.place]}</p>
        ${hasText ? snippet : nothing}
        <div class="row">
          ${hasText ? html`<button class="primary" ?disabled=${!text} @click=${copy}>${pageWords.copy}</button>` : nothing}
          ${saves}<span class="note" role="status">${this.#status}</span>
        </div>
        ${this.#progress === undefined ? nothing : making}${this.#warnings()}
      </div></div>`;
  }
}

export function openShareDialog(app: App): void {
  const { board, playback } = app.session;
  if (playback.playing) void playback.toggle();
  if (board) new ShareDialog(app, board);
}

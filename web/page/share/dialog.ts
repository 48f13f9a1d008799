import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { setOptions } from "../../element/attributes.ts";
import { frontiersOf } from "../../element/panes/contents.ts";
import { type Poster, posterOf } from "../../element/poster/poster.ts";
import { errorInfoOf } from "../../engine/grid-error.ts";
import { notDownloaded } from "../../engine/on-demand.ts";
import type { Grid } from "../../engine/types.ts";
import type { Board } from "../../model/board.ts";
import { isLocal, longestChatLink, siteFolder } from "../../model/snippets.ts";
import { casesWith } from "../../model/source.ts";
import { keep, keepInTab, recall, recallInTab } from "../../model/storage.ts";
import { shareWords } from "../../words/share.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import type { Watch } from "../../worker/serve.ts";
import { copyText } from "../copy-text.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { print } from "../handout/load.ts";
import type { App } from "../playground/app.ts";
import { select } from "../playground/controls.ts";
import { codeMode } from "../playground/modes.ts";
import { saveFile } from "../save-file.ts";
import { DraftStore } from "./drafts.ts";
import { type ExerciseChoice, exercisesFor, SharedExercise } from "./exercise.ts";
import { makeImage } from "./images.ts";
import { captionField, checkbox, pointOptions } from "./point-options.ts";
import { posterCanvas } from "./poster-canvas.ts";
import { type Point, Preview, type Shared } from "./preview.ts";
import {
  type Choices,
  type Format,
  fileName,
  formatsFor,
  formatsOf,
  here,
  linkedOf,
  type Place,
  siteOf,
  takesFigure,
  textToShare,
} from "./sharing.ts";
import { snippetBox } from "./snippet-box.ts";
import { type Medium, tooSmallOn } from "./too-small.ts";

const choices: Choices = {
  place: "link",
  language: "en",
  autoplay: false,
  loop: false,
  readonly: false,
  theme: "auto",
  format: "gif",
  ...recallInTab<Partial<Choices>>("share.choices"),
  site: isLocal(here()) ? (recall("site") ?? "") : "",
};

export class ShareDialog {
  readonly #app: App;
  readonly #preview: Preview;
  readonly #drafts: DraftStore;
  readonly #dialog: Dialog;
  readonly #writing = new LatestTask();
  /** Only a GIF takes time. A still is saved at once, whatever else is under way. */
  readonly #animating = new LatestTask();
  #exercise?: SharedExercise;
  readonly #cases: Grid[];
  #text = "";
  #status = "";
  #progress?: number;

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#cases = casesWith(app.boards.source, board);
    const { session, boards } = app;
    this.#drafts = new DraftStore({
      board,
      slot: boards.current?.slot,
      view: session.playback.view,
    });
    const draft = this.#drafts.read();
    this.#preview = new Preview(session, board, draft, () => this.#write());
    this.#dialog = openDialog(app.words.share, app.words.close, () => this.#template());
    const { update, element } = this.#dialog;
    const closing = new AbortController();
    // A picture waits for its answer.
    for (const { session } of [app, this.#preview.figure]) {
      session.addEventListener("change", () => this.#showsPoster && update(), closing);
    }
    element.addEventListener("close", () => {
      closing.abort();
      this.#animating.abort();
    });
    choices.language = app.language;
    choices.codeKeys = draft.withCode && codeMode?.hasCode() ? codeMode.linkKeys() : undefined;
    choices.cases = draft.withCases ? this.#cases : undefined;
    const isOffered = new Map(exercisesFor(session, draft.board)).has(draft.exercise);
    this.#setExercise(isOffered ? draft.exercise : "");
  }

  get #words(): typeof shareWords.en {
    return shareWords[this.#app.language];
  }

  get #shared(): Shared {
    return this.#exercise ?? this.#preview;
  }

  /** Cells are ringed on the live figure, whatever the place. */
  get #showsPoster(): boolean {
    return choices.place in formatsOf && (!!this.#exercise || !this.#preview.figure.manners.pick);
  }

  get #step(): number {
    const { session, view } = this.#preview;
    return this.#exercise?.step ?? session.playback.stepOf(view.step);
  }

  #poster(steps: number[]): Poster {
    const { session, board, point } = this.#shared;
    const theme = choices.theme === "auto" ? this.#app.theme : choices.theme;
    return posterOf(session, session.board ?? board, { ...point, theme, steps });
  }

  readonly #makePoint = (change: Point): void => {
    this.#preview.say(change);
    this.#choose({});
  };

  readonly #setExercise = (choice: ExerciseChoice): void => {
    this.#exercise = choice ? new SharedExercise(this.#preview, choice) : undefined;
    // Not at once: its figure changes as the dialog puts it in.
    this.#exercise?.session.addEventListener("change", () => queueMicrotask(this.#dialog.update));
    this.#choose({});
  };

  #print(isKey: boolean): void {
    const { board, view } = this.#exercise ?? new SharedExercise(this.#preview, "answer");
    const { language, session } = this.#app;
    print({ board, view, language, isKey }).catch((error) =>
      this.#say(session.phrase(errorInfoOf(error))),
    );
  }

  #say(status: string): void {
    this.#status = status;
    this.#dialog.update();
  }

  #choose(change: Partial<Choices>): void {
    const { language, theme } = this.#app;
    Object.assign(choices, change);
    const linked = linkedOf(this.#shared, choices);
    const options = { ...linked, lang: language, theme: linked.theme ?? theme };
    if (this.#exercise) setOptions(this.#exercise.figure, options);
    else this.#preview.setOptions(options);
    // A picture shows the exercise as it is set, however far it has been tried.
    if (change.place) this.#exercise?.figure.reload();
    this.#write();
  }

  /** At each change, since a reload gives no notice. */
  #remember(): void {
    const { board, point, step, atStep, id } = this.#preview;
    const { codeKeys, cases, ...forAnyBoard } = choices;
    const link = { withCode: !!codeKeys, withCases: !!cases };
    const exercise = this.#exercise?.choice ?? "";
    this.#drafts.write({ board, point, step, atStep, id, exercise, ...link });
    keepInTab("share.choices", forAnyBoard);
  }

  #write(): void {
    this.#remember();
    this.#say("");
    this.#writing.run(async () => {
      this.#text = await textToShare(this.#shared, choices).catch((error) => {
        this.#status = this.#app.session.phrase(errorInfoOf(error));
        return "";
      });
      this.#dialog.update();
    });
  }

  #save(format: Format): void {
    this.#choose({ format });
    if (format !== "gif") return void this.#saveImage(format, {});
    const onProgress = (fraction?: number): void => {
      this.#progress = fraction;
      this.#dialog.update();
    };
    this.#animating.run(async (signal) => {
      onProgress(0);
      await this.#saveImage(format, { signal, onProgress });
      onProgress();
    });
  }

  async #saveImage(format: Format, watch: Watch): Promise<void> {
    const { session, board } = this.#shared;
    try {
      const { playback } = session;
      if (format === "gif") await playback.load();
      const steps = format === "gif" ? [0, playback.stepOf("end")] : [this.#step];
      const image = await makeImage(session, this.#poster(steps), format, this.#step, watch);
      if (image) saveFile(fileName(board, format), image);
      else this.#say(session.words.tooLargeToPlay);
    } catch {
      if (!watch.signal?.aborted) this.#say(session.phrase(notDownloaded));
    }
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
    const { step, atStep } = this.#preview;
    const option = (name: "autoplay" | "loop" | "readonly"): TemplateResult =>
      checkbox(words[name], choices[name], () => this.#choose({ [name]: !choices[name] }));
    const toggleStep = (): void => {
      this.#preview.toggleStep();
      this.#write();
    };
    const toggleCode = (): void =>
      this.#choose({ codeKeys: choices.codeKeys ? undefined : codeMode?.linkKeys() });
    const toggleCases = (): void =>
      this.#choose({ cases: choices.cases ? undefined : this.#cases });
    const offersCases = choices.place === "link" && this.#cases.length > 1;
    const offersCode = choices.place === "link" && codeMode?.hasCode();
    const live = takesFigure(choices.place);
    const themes = (Object.entries(words.themes) as [Choices["theme"], string][]).slice(
      live ? 0 : 1,
    );
    const theme = live || choices.theme !== "auto" ? choices.theme : this.#app.theme;
    return html`<div class="row options">
      ${step === undefined || this.#exercise ? nothing : checkbox(words.atStep(step), atStep, toggleStep)}
      ${offersCases ? checkbox(words.withCases(this.#cases.length), !!choices.cases, toggleCases) : nothing}
      ${offersCode ? checkbox(words.withCode, !!choices.codeKeys, toggleCode) : nothing}
      ${live && !this.#exercise ? (["autoplay", "loop", "readonly"] as const).map(option) : nothing}
      ${choices.place === "link" ? nothing : select(words.theme, themes, theme, (theme) => this.#choose({ theme }))}
    </div>`;
  }

  #picture(): unknown {
    const { session, point } = this.#shared;
    const { solved, playback } = session;
    if (!session.board) return nothing;
    return guard(
      [choices.theme, this.#step, solved, playback.timeline, this.#preview.point, point.caption],
      () => {
        const poster = this.#poster([this.#step]);
        const canvas = posterCanvas(poster, this.#step, 2);
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", poster.title);
        return canvas;
      },
    );
  }

  /** Of the ways in which the chosen place shows an exercise, those that its grid is too large for. */
  #sizeWarnings(): unknown {
    const { board, view, session } = this.#shared;
    const isSet = this.#exercise ? !!session.demands : choices.place === "image";
    const unused: Medium = choices.place in formatsOf ? "phone" : "picture";
    const warnings = (isSet ? tooSmallOn(board, view.quiz, session.demands) : [])
      .filter((medium) => medium !== unused)
      .map((medium) => this.#words.tooSmall[medium]);
    return warnings.length > 0 ? html`<p class="warning">${warnings.join(" ")}</p>` : nothing;
  }

  #warnings(): unknown {
    const words = this.#words;
    if (choices.place === "image") return nothing;
    const typeSite = ({ target }: Event): void => {
      this.#choose({ site: (target as HTMLInputElement).value });
      keep("site", choices.site);
    };
    const isBad = choices.site.trim() !== "" && !siteFolder(choices.site);
    const site = html`<input type="url" aria-label=${words.site} placeholder="https://USER.github.io/REPO/"
      .value=${choices.site} @input=${typeSite} aria-invalid=${isBad} aria-describedby="site-error">
      ${isBad ? html`<p id="site-error" class="warning" role="alert">${words.notASite}</p>` : nothing}`;
    const tooLong = choices.place === "link" && this.#text.length > longestChatLink;
    return html`${tooLong ? html`<p class="warning">${words.tooLong(this.#text.length)}</p>` : nothing}
      ${isLocal(siteOf(choices)) ? html`<p class="warning">${words.local}</p>` : nothing}
      ${isLocal(here()) ? site : nothing}`;
  }

  #template(): TemplateResult {
    const words = this.#words;
    const { words: pageWords, session } = this.#app;
    const text = this.#text;
    const { figure, session: shown } = this.#shared;
    const copy = async (): Promise<void> => {
      const copied = await copyText(textToShare(this.#shared, choices));
      this.#say(copied ? pageWords.copied : pageWords.notCopied);
    };
    // The figure keeps its drawing while a picture stands in for it, and holds still for a GIF.
    figure.hidden = this.#showsPoster;
    figure.inert = this.#progress !== undefined;
    const saves = formatsFor(this.#shared, choices.place).map(
      (format) =>
        html`<button ?disabled=${!shown.solved} @click=${() => this.#save(format)}>${words.saveAs(format.toUpperCase())}</button>`,
    );
    const making = html`<div class="working">${words.makingGif}
      <progress aria-label=${words.makingGif} value=${this.#progress ?? 0}></progress>
      <button @click=${() => this.#animating.abort()}>${session.words.cancel}</button></div>`;
    const prints = html`<button @click=${() => this.#print(false)}>${words.printHandout}</button>
      <button @click=${() => this.#print(true)}>${words.printKey}</button>`;
    const exercises = select(
      words.exercise,
      exercisesFor(session, this.#preview.board),
      this.#exercise?.choice ?? "",
      this.#setExercise,
    );
    const hasText = choices.place !== "image";
    const frontiers = frontiersOf(shown).length;
    const isCrowded = frontiers > 1 || shown.playback.sideBySide || !!shown.view?.gauge;
    const how = !hasText && this.#preview.point.answer ? words.howStill : words.how[choices.place];

    return html`<div class="sharing">${this.#places()}
      <div class="offer">
        <div class="preview" style="--frontiers: ${frontiers}" ?data-ringing=${!!figure.manners.pick} ?data-crowded=${isCrowded}
          ?data-quiz=${!!this.#exercise} data-show=${figure.getAttribute("show") ?? nothing} role="group" aria-label=${words.preview}>${figure}${this.#showsPoster ? this.#picture() : nothing}</div>
        <div class="row point">${exercises}${this.#exercise ? captionField(words, this.#preview, this.#makePoint) : nothing}</div>
        ${this.#exercise ? nothing : pointOptions(words, this.#preview, choices.place, this.#makePoint)}${this.#options()}
        <p>${this.#exercise && !hasText ? words.howPrinted : how}</p>
        ${hasText ? snippetBox(words, text) : nothing}
        <div class="taking"><div class="row">
          ${hasText ? html`<button class="primary" ?disabled=${!text} @click=${copy}>${pageWords.copy}</button>` : nothing}
          ${saves}${this.#exercise || !hasText ? prints : nothing}<span class="note" role="status">${this.#status}</span>
        </div>
        ${this.#progress === undefined ? nothing : making}${this.#sizeWarnings()}${this.#warnings()}</div>
      </div></div>`;
  }
}

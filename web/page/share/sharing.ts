import { type Board, toggleMark } from "../../board/board.ts";
import { posterOf } from "../../display/poster.ts";
import { setOptions } from "../../element/attributes.ts";
import { errorInfoOf } from "../../engine/grid-error.ts";
import { notDownloaded } from "../../engine/on-demand.ts";
import type { Grid } from "../../engine/types.ts";
import { listedLanguages } from "../../links/keys.ts";
import { casesWith } from "../../model/source.ts";
import { keep, keepInTab, recall, recallInTab } from "../../model/storage.ts";
import { Store } from "../../model/store.ts";
import type { Theme } from "../../render/palette.ts";
import type { Poster } from "../../render/surface.ts";
import { shareWords } from "../../words/share.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import { copyText, loadGifEncoder, saveFile } from "../copy-and-save.ts";
import { printSheet } from "../handout/print.ts";
import type { App } from "../playground/app.ts";
import { DraftStore, type ExerciseChoice, type Point } from "./drafts.ts";
import { exercisesFor, SharedExercise } from "./exercise.ts";
import { makeStill } from "./images.ts";
import {
  type Choices,
  type Format,
  formatsFor,
  formatsOf,
  here,
  linkedOf,
  nameImage,
  textToShare,
} from "./places.ts";
import { Preview, type Shared } from "./preview.ts";
import { isLocal } from "./snippets.ts";

/** The choices that hold for any board, as the dialog was last left. */
let lastChoices: Omit<Choices, "language"> = {
  place: "link",
  autoplay: false,
  loop: false,
  readonly: false,
  theme: "auto",
  ...recallInTab<Partial<Choices>>("share.choices"),
  site: isLocal(here()) ? (recall("site") ?? "") : "",
};

/** The state of the share dialog, and what the user can do in it. */
export class Sharing extends Store<Sharing> {
  readonly choices: Choices;
  readonly preview: Preview;
  readonly exercise?: SharedExercise;
  /** All the cases of the judge's input that the board is in. */
  readonly cases: Grid[];
  /** The link or the snippet. */
  readonly text: string = "";
  readonly status: string = "";
  /** While a GIF is being made, the fraction that is done. */
  readonly progress?: number;
  /** The name of the image that was saved last. */
  readonly lastSaved?: string;

  readonly #app: App;
  readonly #drafts: DraftStore;
  readonly #writing = new LatestTask();
  /** Only a GIF takes time. A still is saved at once, whatever else is under way. */
  readonly #animating = new LatestTask();

  constructor(app: App, board: Board) {
    super();
    const { session, boards, codeMode, panels } = app;
    const edited = listedLanguages.find((each) => each === codeMode?.language());
    this.#app = app;
    this.#drafts = new DraftStore({
      board,
      slot: boards.current?.slot,
      view: { ...session.playback.view, language: edited ?? panels.listing },
    });
    const draft = this.#drafts.read();
    this.cases = casesWith(boards.source, board);
    this.choices = {
      ...lastChoices,
      language: app.language,
      codeKeys: draft.withCode && codeMode?.hasCode() ? codeMode.linkKeys() : undefined,
      cases: draft.withCases ? this.cases : undefined,
    };
    this.preview = new Preview(session, board, draft);
    this.preview.subscribe(() => this.#write());
    const isOffered = new Map(exercisesFor(session, draft.board)).has(draft.exercise);
    this.setExercise(isOffered ? draft.exercise : "");
  }

  get shared(): Shared {
    return this.exercise ?? this.preview;
  }

  /** Cells are ringed on the live figure, whatever the place. */
  get showsPoster(): boolean {
    return this.choices.place in formatsOf && (!!this.exercise || !this.preview.isRinging);
  }

  get step(): number {
    const { session, view } = this.preview;
    return this.exercise?.step ?? session.playback.stepOf(view.step);
  }

  /** The kind of image on offer, where the place takes one. */
  get format(): Format | undefined {
    const formats = formatsFor(this.shared, this.choices.place);
    return formats.find((format) => format === this.choices.format) ?? formats[0];
  }

  get imageName(): string {
    const look = { lang: this.choices.language, theme: this.#theme };
    return this.format ? nameImage(this.shared, look, this.format) : "";
  }

  get #theme(): Theme {
    return this.choices.theme === "auto" ? this.#app.theme : this.choices.theme;
  }

  poster(steps: number[]): Poster {
    const { session, board, point } = this.shared;
    return posterOf(session, session.board ?? board, { ...point, theme: this.#theme, steps });
  }

  choose(change: Partial<Choices>): void {
    this.set({ choices: { ...this.choices, ...change } });
    const linked = linkedOf(this.shared, this.choices);
    const options = {
      ...linked,
      lang: this.choices.language,
      theme: linked.theme ?? this.#app.theme,
    };
    if (this.exercise) setOptions(this.exercise.figure, options);
    else this.preview.setOptions(options);
    // A picture shows the exercise as it is set, however far it has been tried.
    if (change.place) this.exercise?.figure.reload();
    this.#write();
  }

  chooseSite(site: string): void {
    this.choose({ site });
    keep("site", site);
  }

  makePoint(change: Point): void {
    this.preview.makePoint(change);
    this.choose({});
  }

  setExercise(choice: ExerciseChoice): void {
    const exercise = choice ? new SharedExercise(this.preview, choice) : undefined;
    exercise?.session.subscribe(() => this.set());
    this.set({ exercise });
    this.choose({});
  }

  toggleRinging(): void {
    const { preview } = this;
    const ring = (cell: number): void =>
      this.makePoint({ marks: toggleMark(preview.board.grid, preview.point.marks, cell) });
    preview.figure.session.setPick(preview.isRinging ? undefined : ring);
    this.makePoint({});
  }

  toggleId(): void {
    this.preview.toggleId();
    this.makePoint({});
  }

  toggleCode(): void {
    this.choose({ codeKeys: this.choices.codeKeys ? undefined : this.#app.codeMode?.linkKeys() });
  }

  toggleCases(): void {
    this.choose({ cases: this.choices.cases ? undefined : this.cases });
  }

  async copy(): Promise<void> {
    const { words } = this.#app;
    const copied = await copyText(textToShare(this.shared, this.choices, this.imageName));
    this.set({ status: copied ? words.copied : words.notCopied });
  }

  print(isKey: boolean): void {
    const { board, view } = this.exercise ?? new SharedExercise(this.preview, "answer");
    const { language } = this.#app;
    printSheet({ board, view, language, isKey }).catch((error) => this.#report(error));
  }

  save(format: Format): void {
    this.choose({ format });
    if (format !== "gif") {
      const { step } = this;
      void this.#saveImage(() => makeStill(this.poster([step]), format, step));
      return;
    }
    this.#animating.run(async (signal) => {
      this.set({ progress: 0 });
      await this.#saveImage(() => this.#makeGif(signal), signal);
      this.set({ progress: undefined });
    });
  }

  cancelGif(): void {
    this.#animating.abort();
  }

  /** Undefined for a search that is too large to record. */
  async #makeGif(signal: AbortSignal): Promise<Blob | undefined> {
    const { playback } = this.shared.session;
    await playback.load();
    const poster = this.poster([0, playback.stepOf("end")]);
    const { makeGif } = await loadGifEncoder();
    const onProgress = (progress: number): void => this.set({ progress });
    return playback.timeline && makeGif(poster, playback.timeline, { signal, onProgress });
  }

  async #saveImage(
    make: () => Promise<Blob | null | undefined>,
    signal?: AbortSignal,
  ): Promise<void> {
    const name = this.imageName;
    try {
      const image = await make();
      if (!image) return this.set({ status: this.shared.session.words.tooLargeToPlay });
      saveFile(name, image);
      this.set({ lastSaved: name, status: shareWords[this.choices.language].saved(name) });
    } catch {
      if (!signal?.aborted) this.#report(notDownloaded);
    }
  }

  #report(error: unknown): void {
    this.set({ status: this.#app.session.phrase(errorInfoOf(error)) });
  }

  /** At each change, since a reload gives no notice. */
  #remember(): void {
    const { board, point, step, atStep, id } = this.preview;
    const { codeKeys, cases, ...forAnyBoard } = this.choices;
    const link = { withCode: !!codeKeys, withCases: !!cases };
    const exercise = this.exercise?.choice ?? "";
    this.#drafts.write({ board, point, step, atStep, id, exercise, ...link });
    lastChoices = forAnyBoard;
    keepInTab("share.choices", forAnyBoard);
  }

  #write(): void {
    this.#remember();
    this.set({ status: "" });
    this.#writing.run(async () => {
      const text = await textToShare(this.shared, this.choices, this.imageName).catch((error) =>
        this.#report(error),
      );
      this.set({ text: text ?? "" });
    });
  }
}

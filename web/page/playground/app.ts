import type { GridWave } from "../../element/grid-wave.ts";
import type { Session } from "../../element/session.ts";
import { themeAround } from "../../element/surroundings.ts";
import { errorInfoOf } from "../../engine/grid-error.ts";
import { recoveries } from "../../engine/on-demand.ts";
import type { Board } from "../../model/board.ts";
import type { Linked } from "../../model/link.ts";
import { type Origin, SavedBoards } from "../../model/saved-boards.ts";
import type { Theme } from "../../render/palette.ts";
import type { Language } from "../../words/language.ts";
import { type PageWords, pageWords } from "../../words/page.ts";
import { copyText } from "../copy-text.ts";
import { TextBox } from "./text-box.ts";

export interface Notice {
  /** A function, so that a notice follows a change of language. */
  text(): string;
  /** A bad notice stays until it is closed. */
  bad?: boolean;
  /** It offers to undo the last edit, and goes when another is made. */
  undoable?: boolean;
}

const noticeMs = 5000;

/** The playground's state, around the session of its one `<grid-wave>`. It knows no panel. */
export class App {
  readonly element: GridWave = document.createElement("grid-wave") as GridWave;
  readonly session: Session = this.element.session;
  readonly boards: SavedBoards = new SavedBoards();
  readonly textBox: TextBox;
  /** The board that the user left for the current problem, whose picture they may bring along. */
  left?: { board: Board; to: Board["problem"] };
  notice?: Notice;
  /** The link that was opened, if it set an exercise. It stands until the board is another. */
  exercise?: Linked & { board: Board };
  /** The input, the examples and the generators are folded away until there is a grid to work on. */
  inputShown = false;
  /** It is a first visit, and the user has done nothing yet. */
  untouched = false;
  presenting = false;
  /** A link has opened the presentation view, and only a person can ask for the full screen. */
  windowed = false;
  dropping = false;
  #noticeTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.element.manners.embedded = false;
    // First, because the other listeners ask where the board came from.
    this.session.addEventListener("change", () => this.#follow());
    this.textBox = new TextBox(this.session, this.boards);
  }

  get words(): PageWords {
    return pageWords[this.language];
  }

  get language(): Language {
    return this.element.lang as Language;
  }

  set language(language: Language) {
    this.element.lang = this.session.language = language;
    this.changed();
  }

  get theme(): Theme {
    return themeAround(this.element);
  }

  set theme(theme: Theme | undefined) {
    if (theme) this.element.setAttribute("theme", theme);
  }

  changed(): void {
    this.session.changed();
  }

  showInput(shown: boolean): void {
    this.inputShown = shown;
    this.changed();
  }

  /** Shows a board that is no edit of the current one, which stays saved. */
  show(board: Board, origin: Origin = { kind: "stock" }): void {
    this.session.edit(this.boards.introduce(board, origin));
  }

  #follow(): void {
    const { board } = this.session;
    if (!board || board === this.boards.current?.board) return;
    const wasSetAside = this.boards.follow(board);
    this.exercise = undefined;
    if (this.notice?.undoable) this.notice = undefined;
    if (wasSetAside) this.notify({ text: () => this.words.setAside, undoable: true });
  }

  notify(notice?: Notice): void {
    clearTimeout(this.#noticeTimer);
    if (notice && !notice.bad) this.#noticeTimer = setTimeout(() => this.notify(), noticeMs);
    this.notice = notice;
    this.changed();
  }

  readonly report = (thrown: unknown): void => {
    const error = errorInfoOf(thrown);
    const notice = { text: () => this.session.phrase(error), bad: true };
    this.notify(notice);
    void recoveries.get(error)?.then(() => this.notice === notice && this.notify());
  };

  async copy(text: string | Promise<string>): Promise<void> {
    const copied = await copyText(text);
    this.notify({ text: () => (copied ? this.words.copied : this.words.notCopied), bad: !copied });
  }

  present(presenting: boolean): void {
    [this.presenting, this.windowed] = [presenting, false];
    // The view is of use in a window too, so a refusal of the full screen is no fault.
    if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
    this.changed();
  }
}

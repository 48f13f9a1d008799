import type { Language, Translated } from "../../content/language.ts";
import { page as en } from "../../content/page.en.ts";
import { page as ko } from "../../content/page.ko.ts";
import type { GridWave } from "../../element/grid-wave.ts";
import { notDownloaded } from "../../element/on-demand.ts";
import type { Session } from "../../element/session.ts";
import { themeAround } from "../../element/surroundings.ts";
import type { Fault } from "../../engine/types.ts";
import type { Theme } from "../../render/palette.ts";
import { copyText } from "../copy-text.ts";
import { TextBox } from "./text-box.ts";

export type PageWords = typeof en;

const pageWords: Translated<PageWords> = { en, ko };

type Later = typeof import("./later.ts");

export interface Notice {
  /** A function, so that a notice follows a change of language. */
  text(): string;
  /** A bad notice stays until it is closed. */
  bad?: boolean;
  undoable?: boolean;
}

const noticeMs = 5000;

/** The playground's state, around the session of its one `<grid-wave>`. */
export class App {
  readonly element: GridWave = document.createElement("grid-wave") as GridWave;
  readonly session: Session = this.element.session;
  readonly textBox: TextBox = new TextBox(this.session);
  later?: Later;
  notice?: Notice;
  presenting = false;
  dropping = false;
  #noticeTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.element.manners.guest = false;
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

  notify(notice?: Notice): void {
    clearTimeout(this.#noticeTimer);
    if (notice && !notice.bad) this.#noticeTimer = setTimeout(() => this.notify(), noticeMs);
    this.notice = notice;
    this.changed();
  }

  readonly report = (fault: Fault): void => {
    this.notify({ text: () => this.session.phrase(fault), bad: true });
  };

  /** Downloads the rest of the playground, if need be, and then acts with it. */
  async withLater(act?: (later: Later) => void): Promise<void> {
    this.later ??= await import("./later.ts").catch(() => void this.report(notDownloaded));
    if (this.later) act?.(this.later);
    this.changed();
  }

  async copy(text: string | Promise<string>): Promise<void> {
    const copied = await copyText(text);
    this.notify({ text: () => (copied ? this.words.copied : this.words.notCopied), bad: !copied });
  }

  present(presenting: boolean): void {
    this.presenting = presenting;
    // The view is of use in a window too, so a refusal of the full screen is no fault.
    if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
    this.changed();
  }
}

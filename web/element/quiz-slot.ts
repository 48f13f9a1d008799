import { html } from "lit/html.js";
import { errorInfoOf } from "../engine/grid-error.ts";
import { onDemand } from "../engine/on-demand.ts";
import type { PlaybackView } from "../model/link-keys.ts";
import type { Figure } from "./figure.ts";
import { loadExtras } from "./on-demand.ts";
import type { Manners } from "./pointer-input.ts";
import type { Quiz } from "./quiz/index.ts";
import type { Session } from "./session.ts";

const loadQuiz = onDemand(() => import("./quiz/index.ts"));

/** A figure's exercise, which is downloaded only if its author sets one. */
export class QuizSlot {
  /** What the author has asked for, while that is an exercise. */
  view?: PlaybackView;
  quiz?: Quiz;
  readonly #session: Session;
  readonly #manners: Manners;
  readonly #root: ShadowRoot;
  #ending?: AbortController;

  constructor(session: Session, manners: Manners, root: ShadowRoot) {
    this.#session = session;
    this.#manners = manners;
    this.#root = root;
  }

  /** Ends any exercise, and starts the one that a view asks for. */
  set(view: PlaybackView): void {
    if (this.view) this.#manners.pick = this.#session.differing = undefined;
    this.#ending?.abort();
    this.quiz = this.#session.demands = undefined;
    this.view = view.quiz && view;
    this.#session.playback.locked = !!view.quiz;
    if (view.quiz) void this.#start(view);
  }

  async #start(view: PlaybackView): Promise<void> {
    this.#ending = new AbortController();
    const { signal } = this.#ending;
    const [session, sheets] = [this.#session, this.#root.adoptedStyleSheets];
    try {
      const { sheet, startQuiz } = await loadQuiz();
      signal.throwIfAborted();
      if (!sheets.includes(sheet)) sheets.push(sheet);
      const quiz = await startQuiz({ session, view, signal, loadExtras }, this.#manners);
      if (!signal.aborted) this.quiz = quiz;
    } catch (error) {
      if (!signal.aborted) session.fail(errorInfoOf(error));
    }
    session.changed();
  }

  /** Nothing of the board shows until the exercise has hidden what it must. */
  template(figure: Figure): unknown {
    const { board, error, words } = this.#session;
    if (!this.view || !board || (error && !this.quiz)) return undefined;
    return this.quiz?.template(figure) ?? html`<div class="line">${words.solving}</div>`;
  }
}

import { html } from "lit/html.js";
import { errorInfoOf } from "../engine/grid-error.ts";
import { onDemand } from "../engine/on-demand.ts";
import type { PlaybackView } from "../model/link-keys.ts";
import type { Session } from "../model/session.ts";
import { Store } from "../model/store.ts";
import type { Figure } from "./figure.ts";
import { loadExtras } from "./on-demand.ts";
import type { Quiz } from "./quiz/index.ts";

const loadQuiz = onDemand(() => import("./quiz/index.ts"));

/** A figure's exercise, which is downloaded only if its author sets one. */
export class QuizSlot extends Store<QuizSlot> {
  /** What the author has asked for, while that is an exercise. */
  readonly view?: PlaybackView;
  readonly quiz?: Quiz;
  readonly #session: Session;
  readonly #root: ShadowRoot;
  #ending?: AbortController;

  constructor(session: Session, root: ShadowRoot) {
    super(session);
    this.#session = session;
    this.#root = root;
  }

  /** Ends any exercise, and starts the one that a view asks for. */
  open(view: PlaybackView): void {
    this.#ending?.abort();
    this.batch(() => {
      if (this.view) this.#session.markDiffering(undefined);
      this.#session.setDemands(undefined);
      this.#session.playback.lock(!!view.quiz);
      this.set({ view: view.quiz && view, quiz: undefined });
    });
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
      const quiz = await startQuiz({ session, view, signal, loadExtras });
      if (!signal.aborted) this.set({ quiz });
    } catch (error) {
      if (!signal.aborted) session.fail(errorInfoOf(error));
    }
  }

  /** Nothing of the board shows until the exercise has hidden what it must. */
  template(figure: Figure): unknown {
    const { board, error, words } = this.#session;
    if (!this.view || !board || (error && !this.quiz)) return undefined;
    return this.quiz?.template(figure) ?? html`<div class="line">${words.solving}</div>`;
  }
}

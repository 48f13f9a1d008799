import { html } from "lit/html.js";
import { errorInfoOf } from "../../engine/grid-error.ts";
import { onDemand } from "../../engine/on-demand.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import type { PlaybackView } from "../../links/keys.ts";
import type { Session } from "../../model/session.ts";
import { Store } from "../../model/store.ts";
import type { Figure } from "../figure.ts";

const loadPanel = onDemand(() => import("./panel.ts"));

/** A figure's exercise, which is downloaded only if its author sets one. */
export class ExerciseSlot extends Store<ExerciseSlot> {
  /** What the author has asked for, while that is an exercise. */
  readonly view?: PlaybackView;
  /** That exercise, once it has begun. */
  readonly current?: Exercise;
  readonly #session: Session;
  readonly #root: ShadowRoot;
  #template?: (figure: Figure) => unknown;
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
      this.set({ view: view.quiz && view, current: undefined });
    });
    if (view.quiz) void this.#start(view);
  }

  async #start(view: PlaybackView): Promise<void> {
    this.#ending = new AbortController();
    const { signal } = this.#ending;
    const session = this.#session;
    try {
      const { startExercise } = await loadPanel();
      signal.throwIfAborted();
      const { exercise, template } = await startExercise({ session, view, signal }, this.#root);
      signal.throwIfAborted();
      this.#template = template;
      this.set({ current: exercise });
    } catch (error) {
      if (!signal.aborted) session.fail(errorInfoOf(error));
    }
  }

  /** Nothing of the board shows until the exercise has hidden what it must. */
  template(figure: Figure): unknown {
    const { board, error, words } = this.#session;
    if (!this.view || !board || (error && !this.current)) return undefined;
    return this.current ? this.#template?.(figure) : html`<div class="line">${words.solving}</div>`;
  }
}

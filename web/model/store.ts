/**
 * Plain state that says when it has changed. A subclass declares its fields `readonly`, so only its
 * own methods, the named transitions, can change them.
 */
export class Store<Self> {
  readonly #shared: { events: EventTarget; batches: number };

  /** A part of a larger state tells the listeners of the whole. */
  constructor(whole?: Store<unknown>) {
    this.#shared = whole ? whole.#shared : { events: new EventTarget(), batches: 0 };
  }

  /** Calls `listener` after each change, even if another throws. Gives a function that stops this. */
  subscribe(listener: () => void): () => void {
    const { events } = this.#shared;
    events.addEventListener("change", listener);
    return () => events.removeEventListener("change", listener);
  }

  async until(holds: () => unknown): Promise<void> {
    const { events } = this.#shared;
    while (!holds())
      await new Promise((next) => events.addEventListener("change", next, { once: true }));
  }

  protected set(changes: Partial<Self> = {}): void {
    Object.assign(this, changes);
    if (this.#shared.batches === 0) this.#shared.events.dispatchEvent(new Event("change"));
  }

  /** Makes several changes, to the whole or its parts, which the listeners hear as one. */
  protected batch(change: () => void): void {
    this.#shared.batches++;
    try {
      change();
    } finally {
      this.#shared.batches--;
    }
    this.set();
  }
}

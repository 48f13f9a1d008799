/**
 * Plain state that says when it has changed. A subclass declares its fields `readonly`, so only its
 * own methods, the named transitions, can change them.
 */
export class Store<Self> {
  readonly #shared: { listeners: Set<() => void>; batches: number };

  /** A part of a larger state tells the listeners of the whole. */
  constructor(whole?: Store<unknown>) {
    this.#shared = whole ? whole.#shared : { listeners: new Set(), batches: 0 };
  }

  /** Calls `listener` after each change. Gives a function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#shared.listeners.add(listener);
    return () => this.#shared.listeners.delete(listener);
  }

  async until(holds: () => unknown): Promise<void> {
    while (!holds()) {
      let stop = (): void => {};
      await new Promise<void>((changed) => (stop = this.subscribe(changed)));
      stop();
    }
  }

  protected set(changes: Partial<Self> = {}): void {
    Object.assign(this, changes);
    if (this.#shared.batches > 0) return;
    for (const listener of [...this.#shared.listeners]) listener();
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

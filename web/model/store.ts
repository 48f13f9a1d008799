/**
 * Plain state that says when it has changed. A subclass declares its fields `readonly`, so only its
 * own methods, the named transitions, can change them.
 */
export class Store<Self> {
  readonly #listeners: Set<() => void>;

  /** A part of a larger state tells the listeners of the whole. */
  constructor(whole?: Store<unknown>) {
    this.#listeners = whole ? whole.#listeners : new Set();
  }

  /** Calls `listener` after each change. Gives a function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected set(changes: Partial<Self> = {}): void {
    Object.assign(this, changes);
    for (const listener of [...this.#listeners]) listener();
  }
}

import { createStore, entries, promisifyRequest } from "idb-keyval";
import type { SavedBoards } from "../../model/saved-boards.ts";
import { SavedRecords } from "../../model/saved-records.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import type { App } from "./app.ts";

/**
 * Keeps the boards in IndexedDB, which takes a grid of any size as it is. Nothing is encoded, so
 * saving needs no worker and cannot wait behind a solve.
 */
export class Autosave {
  readonly #app: App;
  readonly #records: SavedRecords;
  readonly #store = createStore("gridwave", "boards");
  readonly #saving = new LatestTask();
  #seen?: Pick<SavedBoards, "list" | "paste">;
  #warned = false;

  constructor(app: App) {
    this.#app = app;
    this.#records = new SavedRecords(app.boards);
  }

  /** Loads what was saved, and saves each change from then on. */
  async start(): Promise<void> {
    try {
      this.#records.load(await entries<string>(this.#store));
    } catch {
      // A sandboxed frame has no storage. The user hears of it once there is work to lose.
    }
    this.#app.subscribe(() => this.#follow());
    // A change may be waiting for the write before it.
    addEventListener("pagehide", () => this.save());
  }

  /** Tells whether the browser kept everything. */
  async save(): Promise<boolean> {
    const { put, remove, done } = this.#records.changes();
    if (put.length + remove.length === 0) return true;
    try {
      await this.#store("readwrite", (store) => {
        for (const [key, value] of put) store.put(value, key);
        for (const key of remove) store.delete(key);
        // Otherwise the write needs this page to stay open until it ends.
        store.transaction.commit();
        return promisifyRequest(store.transaction);
      });
    } catch {
      return false;
    }
    done();
    return true;
  }

  #follow(): void {
    const app = this.#app;
    const { list, paste } = app.boards;
    if (list === this.#seen?.list && paste === this.#seen.paste) return;
    this.#seen = { list, paste };
    this.#saving.run(async () => {
      if (await this.save()) {
        this.#warned = false;
      } else if (!this.#warned && app.boards.current?.kind === "own") {
        this.#warned = true;
        app.notify({ text: () => app.words.notSaved });
      }
    });
  }
}

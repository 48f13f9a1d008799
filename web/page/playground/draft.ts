import { problemOf } from "../../engine/problems.ts";
import type { Fault } from "../../engine/types.ts";
import type { Board } from "../../state/board.ts";
import type { Linked } from "../../state/link.ts";
import { core } from "../../worker/core.ts";
import { Newest } from "../../worker/newest.ts";
import { keep, recall } from "../storage.ts";
import type { App } from "./app.ts";
import { exampleBoard, linkedBoard } from "./opening.ts";
import { fitsAsText } from "./text-box.ts";

/** A large grid is saved only once the user pauses, to leave the worker to its answers. */
const pauseMs = 400;

/** Opens the address's grid or else the saved draft, and saves each edit as the new draft. */
export class Draft {
  readonly #app: App;
  readonly #saving = new Newest();
  /** The board that needs no saving: it is the draft already, or the address still gives it. */
  #safe?: Board;
  #timer?: ReturnType<typeof setTimeout>;
  #warned = false;

  constructor(app: App) {
    this.#app = app;
    addEventListener("hashchange", () => this.openLink(location.hash));
  }

  async start(): Promise<void> {
    const { session, report } = this.#app;
    const linked = await this.openLink(location.hash);
    const draft = await this.#decode(recall("draft") ?? "");
    if (linked && draft) {
      // Editing the link's grid replaces the draft, so undo leads back to it.
      session.history.remember(draft.board);
    } else if (!linked) {
      this.#safe =
        draft?.board ?? (await exampleBoard(problemOf("boj-2206")).catch(report)) ?? undefined;
      if (this.#safe) session.edit(this.#safe);
    }
    session.addEventListener("change", () => this.#follow());
    session.changed();
  }

  /** Tells whether the fragment gave a grid. */
  async openLink(fragment: string): Promise<boolean> {
    const app = this.#app;
    const opened = await this.#decode(fragment.replace(/^#/, ""));
    if (!opened) return false;
    const { board, step, mistake, lang, theme, remarks = [] } = opened;
    if (fragment === location.hash) this.#safe = board;
    if (lang) app.language = lang;
    app.theme = theme;
    app.session.edit(board);
    app.textBox.remarks = remarks;
    app.session.playback.setMistake(mistake);
    if (step !== undefined) void app.session.playback.seek(step);
    return true;
  }

  async #decode(fragment: string): Promise<(Linked & { board: Board }) | undefined> {
    try {
      const linked = fragment ? await core.call("decodeLink", [fragment]) : undefined;
      return linked && { ...linked, board: await linkedBoard(linked) };
    } catch (fault) {
      this.#app.report(fault as Fault);
      return undefined;
    }
  }

  #follow(): void {
    const { board } = this.#app.session;
    if (!board || board === this.#safe) return;
    this.#safe = board;
    clearTimeout(this.#timer);
    const save = (): void => this.#saving.run(() => this.#save(board));
    if (fitsAsText(board)) save();
    else this.#timer = setTimeout(save, pauseMs);
  }

  async #save({ problem, grid }: Board): Promise<void> {
    const app = this.#app;
    const fragment = await core.call("encodeLink", [{ problem: problem.id, grid }]).catch(() => "");
    const kept = fragment !== "" && keep("draft", fragment);
    // The address no longer says what the board shows, and a reload must open the draft.
    if (kept && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
    if (!kept && !this.#warned) app.notify({ text: () => app.words.notSaved });
    this.#warned = !kept;
  }
}

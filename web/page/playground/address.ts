import type { Board } from "../../board/board.ts";
import { errorInfoOf } from "../../engine/grid-error.ts";
import { problemOf } from "../../engine/problems.ts";
import { badValue, fieldsOf } from "../../links/keys.ts";
import type { Linked } from "../../links/link.ts";
import { inputIn } from "../../links/text.ts";
import { amongCases } from "../../model/cases.ts";
import type { Kind, Saved } from "../../model/saved-boards.ts";
import type { Source } from "../../model/source.ts";
import { forget, recall } from "../../model/storage.ts";
import type { CodeMode } from "../../my-code/ui/index.ts";
import { core } from "../../worker/core.ts";
import type { App } from "./app.ts";
import { Autosave } from "./autosave.ts";
import { exampleBoard, exampleOf, linkedBoard, open, openingInput } from "./opening.ts";
import { greet } from "./welcome.ts";

/**
 * Keeps the address and the board in step. Each entry of the browser's history gives a link or
 * names a saved board, so Back and a reload both return to what that entry showed.
 */
export class Address {
  readonly #app: App;
  /** The board that the address opened. With any other, its fragment would be untrue. */
  #opened?: Board;
  #followed?: Saved;

  constructor(app: App) {
    this.#app = app;
  }

  async start(): Promise<void> {
    const { session, boards } = this.#app;
    const autosave = new Autosave(this.#app);
    await autosave.start();
    if (await this.#adoptDraft()) void autosave.save().then((kept) => kept && forget("draft"));
    this.#app.subscribe(() => this.#follow());
    addEventListener("popstate", () => this.#visit());

    const last = boards.resume();
    if (boards.paste || boards.list.some(({ kind }) => kind === "own"))
      this.#app.panels.showInput(true);
    await this.#visit();
    // On a link's board, Undo leads to the user's own.
    if (last && boards.current?.kind === "linked") session.rememberBefore(last);
  }

  /** A link that was pasted is the user's own work, and leaves the mode be unless it names one. */
  async openPasted(fragment: string): Promise<void> {
    await this.#openLink(fragment, "own");
    if (fieldsOf(fragment).has("mode")) this.#openMode(fragment);
  }

  /** Tells whether the fragment gave a grid. */
  async #openLink(fragment: string, kind: Kind): Promise<boolean> {
    const app = this.#app;
    // What was wrong with the last link is no news of this one.
    if (fragment && app.session.board && app.notice?.bad) app.notify();
    const opened = await this.#decode(fragment.replace(/^#/, "")).catch(app.report);
    if (!opened) return false;
    // The user has moved on while it was being read.
    if (kind === "linked" && fragment !== location.hash) return true;
    const { board, source, lang, theme, messages = [] } = opened;
    if (kind === "linked") this.#opened = board;
    if (lang) app.setLanguage(lang);
    app.setTheme(theme);
    if (opened.grid && !opened.mistake && !exampleOf(board)) app.panels.showInput(true);
    if (opened.show?.includes("code")) app.progress.reveal(board.problem.id);
    if (opened.language) app.panels.chooseListing(opened.language);
    app.show(board, { kind, source });
    app.textBox.setMessages(messages);
    app.session.playback.show(opened);
    app.setExercise(opened.quiz && opened);
    if (fieldsOf(fragment).get("mode") === "present") app.presentByLink();
    return true;
  }

  /** Opens the mode that the user left this address in, or else the one that its link names. */
  #openMode(fragment: string, left?: App["mode"]): void {
    const app = this.#app;
    const fields = fieldsOf(fragment);
    const named = fields.get("mode");
    if (named !== null && !["code", "present"].includes(named)) app.report(badValue("mode", named));
    // In a figure's link, `language` is the listing's, and says nothing of the user's code.
    const forCode = named === "code" ? fields : new URLSearchParams();
    // On a return, the link would hide what the user has done since they opened it.
    const show = (mode: CodeMode): unknown => (left && mode.resume()) || mode.openLink(forCode);
    if ((left ?? named) === "code") void app.openMyCode(show);
    else if (app.codeMode) app.explore();
  }

  async #visit(): Promise<void> {
    const app = this.#app;
    const { session, boards } = app;
    const [fragment, mode] = [location.hash, history.state?.mode];
    const isLink = await this.#openLink(fragment, "linked");
    this.#openMode(fragment, mode);
    if (isLink) return;
    if (location.hash && session.board) return;
    const isFirstVisit = boards.list.length === 0 && !fragment && mode !== "code";
    const resume = async (): Promise<Board> => {
      const first = problemOf("boj-2206");
      this.#opened =
        boards.resume(history.state?.slot) ??
        boards.introduce(await exampleBoard(first), { kind: "stock" });
      return this.#opened;
    };
    open(app, resume, () => isFirstVisit && greet(app));
  }

  async #decode(
    fragment: string,
  ): Promise<(Linked & { board: Board; source?: Source }) | undefined> {
    const linked = fragment ? await core.call("decodeLink", [fragment]) : undefined;
    if (!linked) return undefined;
    // The link's own grid opens even if the input around it is damaged.
    const alone = await linkedBoard(linked);
    const [board = alone, source] =
      (await inputIn(fragment)
        .then(
          (input) =>
            input ?? (linked.grid || linked.mistake ? undefined : openingInput(alone.problem)),
        )
        .then((input) => amongCases(alone, input))
        .catch((error) => void this.#app.report(error))) ?? [];
    return { ...linked, board, source };
  }

  /** Release 0.1 kept one board, as a link's fragment. Tells whether there was one. */
  async #adoptDraft(): Promise<boolean> {
    const { boards, report } = this.#app;
    const draft = await this.#decode(recall("draft") ?? "").catch((thrown) => {
      const error = errorInfoOf(thrown);
      // Only a browser's limit may have passed by the next visit.
      if (error.code !== "limit") forget("draft");
      report(error);
    });
    if (!draft) return false;
    const kind = exampleOf(draft.board) ? "stock" : "own";
    boards.follow(boards.introduce(draft.board, { kind }));
    return true;
  }

  #follow(): void {
    const { current } = this.#app.boards;
    if (!current || !this.#app.session.board || current === this.#followed) return;
    this.#followed = current;
    const address = current.board === this.#opened ? location.href : location.href.split("#")[0];
    if (address !== location.href || history.state?.slot !== current.slot) {
      history.replaceState({ ...history.state, slot: current.slot }, "", address);
    }
  }
}

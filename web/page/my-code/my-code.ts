import type { Attempt } from "../../check/result.ts";
import { editorWords } from "../../content/my-code/editor.ts";
import { wrongProblem, wrongPrograms } from "../../content/my-code/wrong-programs.ts";
import { problemOf } from "../../engine/problems.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { runtimeStatus } from "../../runners/browser/index.ts";
import type { Board } from "../../state/board.ts";
import { caseIndex } from "../../state/source.ts";
import { core } from "../../worker/core.ts";
import type { App } from "../playground/app.ts";
import { chooseProblem } from "../playground/opening.ts";
import { startWorker } from "./check-worker.ts";
import { Checks, type Outcome } from "./checks.ts";
import { Code, type Program } from "./code.ts";
import { decodeCode, longestSource } from "./code-link.ts";
import { Editor } from "./editor.ts";
import { type CodeLanguage, languageOfFile, languageOfSource } from "./languages.ts";
import { Pair } from "./replay/pair.ts";
import type { Player } from "./replay/player.ts";
import { Replays, type Showing } from "./replay/replays.ts";

/** The state of the mode, and what the user can do in it. */
export class MyCode {
  readonly app: App;
  readonly code: Code;
  readonly checks: Checks;
  readonly replays: Replays;
  readonly editor: Editor;
  readonly pair: Pair;
  /** The size of each runtime that is still to be downloaded. */
  readonly downloads = new Map<CodeLanguage, number>();
  /** Pasted source that also holds a grid, which may be what the user meant. */
  sourceWithGrid?: string;
  /** What to do once the board shows another problem. */
  #onArrival?: { problem: ProblemId; act(): void };

  constructor(app: App) {
    this.app = app;
    this.code = new Code(this.board.problem.id);
    this.replays = new Replays(app);
    this.checks = new Checks(app, this.replays);
    this.pair = new Pair(app.session);
    this.editor = new Editor({
      edited: (source) => this.change(() => this.code.edit(source)),
      takesPaste: (text) => {
        const isOther = languageOfSource(text, this.code.language) !== this.code.language;
        if (isOther) this.openSource(text);
        return isOther;
      },
    });
    app.session.addEventListener("change", () => {
      this.#followProblem();
      this.#followCase();
    });
    addEventListener("storage", () => {
      if (!this.code.borrowed) this.change(() => this.code.returnToOwn());
    });
    void this.#weighRuntime();
    // A failure is met again, and reported, when a button is pressed.
    startWorker().catch(() => {});
  }

  get board(): Board {
    return this.app.session.board as Board;
  }

  get words(): typeof editorWords.en {
    return editorWords[this.app.language];
  }

  get canRun(): boolean {
    return this.code.language !== "java";
  }

  /** The last outcome, if it is of this problem and language, and of a grid that is still there. */
  get outcome(): Outcome | undefined {
    const { outcome } = this.checks;
    const { problem, language } = this.code;
    if (outcome?.program.problem !== problem || outcome.program.language !== language)
      return undefined;
    if (outcome.kind !== "ran") return outcome;
    return outcome.attempts.some(({ cases }) => cases[0] === this.board.grid) ? outcome : undefined;
  }

  /** The run that the verdict is about. */
  get attempt(): Attempt | undefined {
    const { outcome } = this;
    if (outcome?.kind === "checked") return outcome.result.failure;
    if (outcome?.kind !== "ran") return undefined;
    return outcome.attempts.find(({ cases }) => cases[0] === this.board.grid);
  }

  /** That run's replay, while its grid is on the board. */
  get showing(): Showing | undefined {
    const { showing } = this.replays;
    const isCurrent = showing?.attempt === this.attempt && showing?.grid === this.board.grid;
    return isCurrent && !this.code.isEmpty ? showing : undefined;
  }

  /** The replay, while it stands in for the board. A bad paste needs the board's text box. */
  get player(): Player | undefined {
    return this.replays.editing || this.app.textBox.error ? undefined : this.showing?.player;
  }

  /** Each case of a pasted list, or else the board's grid. */
  get grids(): Grid[] {
    const { source } = this.app.boards;
    const { grid } = this.board;
    return source && caseIndex(source, grid) >= 0 ? source.cases.map((each) => each.grid) : [grid];
  }

  change(act: () => void): void {
    act();
    this.app.changed();
  }

  findBug(seed?: number): void {
    this.#press((program) => this.checks.findBug(program, seed));
  }

  run(): void {
    this.#press((program) => this.checks.runOn(program, this.grids));
  }

  chooseLanguage(language: CodeLanguage): void {
    if (language === this.code.language) return;
    const showedSample = this.code.borrowed === "sample";
    this.checks.stop();
    this.code.open(this.code.problem, language);
    if (showedSample && this.code.isEmpty && language !== "java") this.trySample();
    void this.#weighRuntime();
    this.app.changed();
  }

  /** Takes source that was pasted or dropped, under the language that it is in. */
  openSource(source: string, fileName = ""): void {
    const { app, code } = this;
    if (source.length > longestSource) {
      app.notify({ text: () => this.words.tooLong, bad: true });
      return;
    }
    this.chooseLanguage(languageOfFile(fileName) ?? languageOfSource(source, code.language));
    this.change(() => code.replace(source));
    void this.#lookForGrid(code.program);
  }

  async openLink(fields: URLSearchParams): Promise<void> {
    try {
      const { language, source } = await decodeCode(fields);
      if (language) this.chooseLanguage(language);
      if (source !== undefined) this.change(() => this.code.borrow(source, "link"));
    } catch (error) {
      this.app.report(error);
    }
  }

  trySample(): void {
    this.#inProblem(wrongProblem, () => {
      const language = this.code.language === "java" ? "python" : this.code.language;
      this.chooseLanguage(language);
      this.code.borrow(wrongPrograms[language], "sample");
    });
  }

  /** Takes the code on show along to another problem. */
  moveTo(problem: ProblemId): void {
    const { source } = this.code;
    this.#inProblem(problem, () => this.code.replace(source));
  }

  #inProblem(problem: ProblemId, act: () => void): void {
    if (problem === this.code.problem) {
      this.change(act);
      return;
    }
    this.#onArrival = { problem, act };
    chooseProblem(this.app, problemOf(problem));
  }

  #followProblem(): void {
    const problem = this.board.problem.id;
    if (problem === this.code.problem) return;
    const waiting = this.#onArrival;
    this.#onArrival = undefined;
    this.checks.stop();
    this.code.open(problem, this.code.language);
    if (waiting?.problem === problem) waiting.act();
  }

  /** Of the grids that were run, the one on the board is replayed. */
  #followCase(): void {
    const { outcome, attempt, replays } = this;
    if (outcome?.kind !== "ran" || !attempt || attempt === replays.showing?.attempt) return;
    if (attempt.verdict !== "inconclusive")
      void replays.open(outcome.program, attempt, attempt.cases[0]);
  }

  #press(start: (program: Program) => void): void {
    if (!this.canRun) return;
    if (this.code.isEmpty) {
      this.app.notify({ text: () => this.words.needsCode });
      this.editor.focus();
      return;
    }
    this.downloads.delete(this.code.language);
    start(this.code.program);
    // On a phone the verdict is below the editor.
    document.querySelector(".results")?.scrollIntoView({ block: "start", behavior: "smooth" });
  }

  async #weighRuntime(): Promise<void> {
    const { language } = this.code;
    if (language === "java") return;
    // A press of a button will say so, if the site cannot be reached.
    const status = await runtimeStatus(language).catch(() => undefined);
    if (status && !status.cached) this.change(() => this.downloads.set(language, status.bytes));
  }

  async #lookForGrid({ problem, source }: Program): Promise<void> {
    const reading = await core.call("read", [problem, source, {}]).catch(() => undefined);
    const { rows = 0, cols = 0 } = reading?.grid ?? {};
    // A pair or a list of directions is no grid.
    if (rows < 3 || cols < 3) return;
    this.sourceWithGrid = source;
    this.app.changed();
  }
}

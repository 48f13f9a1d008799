import type { Board } from "../../board/board.ts";
import { problemOf } from "../../engine/problems.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { withPlainLineEnds } from "../../model/saved-code.ts";
import { gridsWith } from "../../model/source.ts";
import { keep } from "../../model/storage.ts";
import { Store } from "../../model/store.ts";
import { core } from "../../worker/core.ts";
import type { Attempt } from "../check/result.ts";
import type { Finding } from "../explain/findings/finding.ts";
import type { Fix } from "../explain/fixes/fix.ts";
import { inBrowser, runsInBrowser, wrongProblem } from "../languages/browser.ts";
import { languageOfSource } from "../languages/detect.ts";
import {
  defaultLanguage,
  languageOfFile,
  type Program,
  type ProgrammingLanguage,
} from "../languages/index.ts";
import { editorWords } from "../words/editor.ts";
import { startWorker } from "./check-worker.ts";
import { type CheckOutcome, Checks } from "./checks.ts";
import { Code, decodeCode, type Loan, longestSource } from "./code.ts";
import { Editor } from "./editor.ts";
import { endOf } from "./excerpt.ts";
import { HeadStart } from "./head-start.ts";
import { Inquiries, type Inquiry } from "./inquiries.ts";
import type { Playground } from "./playground.ts";
import type { ReplayPlayer } from "./replay/player.ts";
import { Ticks } from "./ticks.ts";

/** What an entry of the browser's history keeps of the editor, for a reload and for Back. */
interface Shown {
  problem: ProblemId;
  language: ProgrammingLanguage;
  loan?: Loan;
}

/** A paste that was taken for another language than the one that was chosen. */
interface Guess {
  program: Program;
  chosen: ProgrammingLanguage;
  /** The user's own code in the language that it was taken for. */
  displaced: string;
}

/** The state of the mode, and what the user can do in it. */
export class MyCode extends Store<MyCode> {
  readonly page: Playground;
  readonly code: Code;
  readonly checks: Checks;
  readonly inquiries: Inquiries;
  readonly ticks: Ticks;
  readonly editor: Editor;
  readonly headStart: HeadStart;
  /** Pasted source that also holds a grid, which may be what the user meant. */
  readonly sourceWithGrid?: string;
  readonly guess?: Guess;
  /** The earlier text of which the user needs no reminding. */
  readonly dismissed?: string;
  /** What to do once the board shows another problem. */
  #onceOpen?: { problem: ProblemId; act(): void };

  constructor(page: Playground) {
    super(page.session);
    this.page = page;
    this.code = new Code(this.board.problem.id, this, page.savedCode);
    this.inquiries = new Inquiries(page);
    this.checks = new Checks(page, this.inquiries);
    this.headStart = new HeadStart(page, this.code, this.checks);
    this.ticks = new Ticks(page.progress);
    this.editor = new Editor({
      edited: (source, removed) => this.#change(() => this.code.edit(source, removed)),
      takesPaste: (text) => {
        const isOther = this.#languageOf(text) !== this.code.language;
        if (isOther) this.openSource(text);
        return isOther;
      },
    });
    this.subscribe(() => {
      this.#followProblem();
      this.#followCase();
      this.ticks.follow(this.checks.outcome, this.board.grid);
    });
    addEventListener("storage", () => this.code.refresh());
    page.savedCode.subscribe(() => this.code.refresh());
    this.resume();
    // A failure is met again, and reported, when a button is pressed.
    startWorker().catch(() => {});
  }

  get board(): Board {
    return this.page.session.board as Board;
  }

  get words(): typeof editorWords.en {
    return editorWords[this.page.language];
  }

  get canRun(): boolean {
    return runsInBrowser(this.code.language);
  }

  /** The last outcome, if it is of this problem and language, and of a grid that is still there. */
  get outcome(): CheckOutcome | undefined {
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
    return outcome.together ?? outcome.attempts.find(({ cases }) => cases[0] === this.board.grid);
  }

  /** What is known of why that run went as it did. */
  get inquiry(): Inquiry | undefined {
    const { inquiry } = this.inquiries;
    return inquiry?.attempt === this.attempt && !this.code.isEmpty ? inquiry : undefined;
  }

  /** That run's replay, while its grid is on the board. */
  get replay(): ReplayPlayer | undefined {
    const { attempt, player } = this.inquiry ?? {};
    const grids = [player?.board.grid, ...(attempt?.cases ?? [])];
    return grids.includes(this.board.grid) ? player : undefined;
  }

  /** The replay, while it stands in for the board. A bad paste needs the board's text box. */
  get player(): ReplayPlayer | undefined {
    return this.inquiries.editing || this.page.hasBadText ? undefined : this.replay;
  }

  /** The fix, once the user has asked to see it. */
  get fix(): Fix | undefined {
    return this.inquiry?.showsFix ? this.inquiry.explanation.fix : undefined;
  }

  /** The editor holds the program with that fix. */
  get isMended(): boolean {
    return this.inquiry?.explanation.fix?.source === this.code.source && !!this.fix;
  }

  /** Each case of a pasted list, or else the board's grid. */
  get grids(): Grid[] {
    return gridsWith(this.page.source, this.board.grid);
  }

  resume(): boolean {
    const shown: Shown | undefined = history.state?.editor;
    if (!shown) return false;
    const { code } = this;
    code.resume(shown.problem === code.problem ? shown.language : undefined, shown.loan);
    return true;
  }

  findBug(seed?: number): void {
    this.#press((program) => {
      this.ticks.start(
        program,
        this.code.borrowed,
        this.isMended ? this.outcome?.program : undefined,
      );
      this.checks.findBug(program, seed);
    });
  }

  run(): void {
    this.#press((program) => this.checks.runOn(program, this.grids));
  }

  /** Opens the replay where a finding shows, wherever the user has gone since. */
  goToStep({ step = 0, line }: Finding): void {
    const { outcome, code } = this;
    const failure = outcome?.kind === "checked" && outcome.result.failure;
    if (failure && !this.replay) this.checks.showFailure(code.problem, failure);
    this.inquiries.goTo(step);
    this.editor.reveal(line);
    document.querySelector(".replay")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  toggleFix(): void {
    this.inquiries.toggleFix();
    const [first] = this.fix?.edits ?? [];
    if (first) this.editor.reveal(endOf(first));
  }

  /** Applies the fix, or takes it out again. Any other text is the user's work, and is left alone. */
  toggleMended(): void {
    const { inquiry, fix, code, editor } = this;
    if (!inquiry || !fix) return;
    if (this.isMended) editor.rewrite(inquiry.program.source);
    else if (code.is(inquiry.program)) editor.rewrite(fix.source);
  }

  /** The user's own choice, which the next visit starts with. */
  chooseLanguage(language: ProgrammingLanguage): void {
    keep("code.language", language);
    this.#showLanguage(language);
  }

  /** Puts other code in the editor. What was there can be brought back. */
  replace(source: string): void {
    this.#change(() => this.code.replace(source));
  }

  returnToOwn(): void {
    this.#change(() => this.code.returnToOwn());
  }

  dismissReminder(): void {
    this.set({ dismissed: this.code.earlier[0] });
  }

  openGridInCode(): void {
    this.set({ sourceWithGrid: undefined });
    this.page.openText(this.code.source);
  }

  /** Takes source that was pasted or dropped, under the language that it is in. */
  openSource(source: string, fileName = ""): void {
    const { page, code } = this;
    if (source.length > longestSource) {
      page.notify({ text: () => this.words.tooLong, bad: true });
      return;
    }
    const chosen = code.language;
    this.#showLanguage(languageOfFile(fileName) ?? this.#languageOf(source));
    const displaced = code.own;
    this.replace(source);
    if (code.language !== chosen) this.set({ guess: { program: code.program, chosen, displaced } });
    void this.#lookForGrid(code.program);
  }

  /** Moves the paste to the language that was chosen, and gives back the place that it took. */
  overrule({ program, chosen, displaced }: Guess): void {
    const { code } = this;
    code.replace(displaced);
    if (displaced !== program.source) code.delete(program);
    this.#showLanguage(chosen);
    this.replace(program.source);
  }

  async openLink(fields: URLSearchParams): Promise<void> {
    const { code } = this;
    // An earlier link's code must not pass for this one's.
    if (code.loan?.from === "link") code.returnToOwn();
    try {
      const { language, source } = await decodeCode(fields);
      this.#showLanguage(language ?? languageOfSource(source ?? "", code.language));
      if (source !== undefined) this.#change(() => code.borrow(source, "link"));
    } catch (error) {
      this.page.report(error);
    }
  }

  trySample(): void {
    const language = this.canRun ? this.code.language : defaultLanguage;
    this.#inProblem(wrongProblem, () => {
      this.#showLanguage(language);
      this.#borrowSample();
    });
  }

  /** Takes the code on show along to another problem. */
  moveTo(problem: ProblemId): void {
    const { language, source } = this.code;
    this.#inProblem(problem, () => {
      this.#showLanguage(language);
      this.code.replace(source);
    });
  }

  #borrowSample(): void {
    const { wrongProgram } = inBrowser[this.code.language];
    if (wrongProgram) this.code.borrow(wrongProgram, "sample");
  }

  /** Changes the code on show, and notes that in this entry of the browser's history. */
  #change(act: () => void): void {
    this.batch(act);
    const { problem, language, loan } = this.code;
    const editor: Shown = { problem, language, loan };
    // Safari allows only so many of these, and most changes are keystrokes.
    if (JSON.stringify(editor) !== JSON.stringify(history.state?.editor)) {
      history.replaceState({ ...history.state, editor }, "");
    }
  }

  #showLanguage(language: ProgrammingLanguage): void {
    const { code } = this;
    const showedSample = code.borrowed === "sample";
    if (language !== code.language) this.checks.stop();
    this.#change(() => {
      code.open(code.problem, language);
      if (showedSample && code.isEmpty) this.#borrowSample();
    });
  }

  /** Whoever goes back to their language and pastes the same text again means it. */
  #languageOf(source: string): ProgrammingLanguage {
    const { language } = this.code;
    const isAgain = this.guess?.program.source === withPlainLineEnds(source);
    return isAgain && language === this.guess?.chosen
      ? language
      : languageOfSource(source, language);
  }

  #inProblem(problem: ProblemId, act: () => void): void {
    if (problem === this.code.problem) {
      this.#change(act);
      return;
    }
    this.#onceOpen = { problem, act };
    this.page.chooseProblem(problemOf(problem));
  }

  #followProblem(): void {
    const problem = this.board.problem.id;
    if (problem === this.code.problem) return;
    const waiting = this.#onceOpen;
    this.#onceOpen = undefined;
    this.checks.stop();
    this.code.open(problem);
    if (waiting?.problem === problem) this.#change(waiting.act);
  }

  /** Of the grids that were run, the one on the board is replayed. */
  #followCase(): void {
    const { outcome, attempt, inquiries } = this;
    if (outcome?.kind !== "ran" || !attempt || attempt === inquiries.inquiry?.attempt) return;
    if (attempt.verdict !== "inconclusive") inquiries.follow(outcome.program, attempt);
  }

  #press(start: (program: Program) => void): void {
    if (!this.canRun) return;
    if (this.code.isEmpty) {
      this.page.notify({ text: () => this.words.needsCode });
      this.editor.focus();
      return;
    }
    this.headStart.giveWay();
    start(this.code.program);
    // On a phone the verdict is below the editor.
    document.querySelector(".results")?.scrollIntoView({ block: "start", behavior: "smooth" });
  }

  async #lookForGrid({ problem, source }: Program): Promise<void> {
    const reading = await core.call("read", [problem, source, {}]).catch(() => undefined);
    const { rows = 0, cols = 0 } = reading?.grid ?? {};
    // A pair or a list of directions is no grid.
    if (rows >= 3 && cols >= 3) this.set({ sourceWithGrid: source });
  }
}

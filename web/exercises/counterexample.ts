import { alone, racersOf, racing } from "../board/algorithms.ts";
import { type Board, goalOf, positionOf, roleAt, startOf } from "../board/board.ts";
import { asTheJudgeAsks, departsFromJudge, type End, moveEnd } from "../board/edit.ts";
import { digitWith, floorDigit } from "../board/tiles.ts";
import { inBrief } from "../display/comparison.ts";
import type { MistakeId, TieBreaks } from "../engine/mistakes.ts";
import type { ErrorInfo } from "../engine/types.ts";
import type { MistakeWords } from "../families/common/family.ts";
import type { View } from "../families/common/view.ts";
import { loadMistakeWords } from "../model/comparison.ts";
import { comparisonWords } from "../words/comparison.ts";
import type { QuizWords } from "../words/quiz/index.ts";
import { spare } from "../worker/core.ts";
import { blankFor, boardsToStartFrom, missesCheapest, trapFor } from "./blank.ts";
import { Exercise } from "./exercise.ts";
import { answerRestsOn } from "./order.ts";

type Objection = (words: QuizWords, view?: View) => string;

/** Why the judge would never give a grid, if it would not. */
async function objectionTo(board: Board): Promise<Objection | undefined> {
  const { problem, grid } = asTheJudgeAsks(board);
  if (!problem.hasJudge) return undefined;
  if (departsFromJudge(board)) return (words) => words.departs;
  const allows = (cells: Uint8Array): Promise<boolean> =>
    spare.call("isAllowed", [problem.id, { ...grid, cells }]);
  if (await allows(grid.cells)) return undefined;

  const ends = problem.takesEnds ? [startOf(grid), goalOf(grid)] : [];
  if (ends.some((cell) => roleAt(board, cell) === "wall")) return (words) => words.endOnWall;
  // The constraints are the C++'s, so a cause is named only once mending it has been seen to help.
  const floor = floorDigit(problem);
  const vacant = grid.cells.indexOf(floor);
  for (const [digit, { token }] of problem.tiles.entries()) {
    if (vacant < 0 || grid.cells.includes(digit)) continue;
    if (await allows(grid.cells.map((held, cell) => (cell === vacant ? digit : held)))) {
      return (words, view) => words.lacks(view?.brush(digit) ?? token);
    }
  }
  const wall = digitWith(problem, "wall");
  if (await allows(grid.cells.map((digit) => (digit === wall ? floor : digit)))) {
    return (words) =>
      ends.length > 0 ? words.needsPath : words.tooMany(problem.tiles[wall].token);
  }
  return (words) => words.notAllowed;
}

/** Whether the search fails on a grid, and how that was seen. */
interface GridTried {
  fails: boolean;
  say(): string;
}

const noMistake: ErrorInfo = { code: "option", reason: "noAttribute", facts: ["mistake"] };

/** Draw a grid on which a mistake fails, or on which an algorithm misses the cheapest path. */
export class Counterexample extends Exercise<Counterexample> {
  readonly mistake?: MistakeWords;
  /** The grid that the verdict is about. */
  readonly checked?: Board;
  /** The end that the next click puts down, since a finger cannot drag in a figure. */
  readonly placing?: End;
  #isSlow = false;

  async begin(): Promise<void> {
    const { session, board } = this;
    if (!this.#mistake && !missesCheapest(board)) throw noMistake;
    this.set({ mistake: this.#mistake && (await this.after(loadMistakeWords()))[this.#mistake] });
    // The grid that comes with a mistake is often the very answer.
    session.edit(
      (await this.#firstHarmless([board, ...boardsToStartFrom(board)])) ?? blankFor(board),
    );
    session.history.clear();
  }

  async #firstHarmless(boards: Board[]): Promise<Board | undefined> {
    for (const board of boards) if (!(await this.#try(board)).fails) return board;
    return undefined;
  }

  get #mistake(): MistakeId | undefined {
    return this.setting.view.mistake as MistakeId | undefined;
  }

  get #tieBreaks(): TieBreaks {
    const { order, parents } = this.setting.view;
    return { order, parents };
  }

  get question(): string {
    const { words, mistake } = this;
    if (!mistake) return words.drawDear(this.searcher ?? "");
    return (this.#isSlow ? words.drawSlow : words.drawFailing)(
      mistake[this.session.language].title,
    );
  }

  override get assumptions(): string[] {
    return answerRestsOn(this.words, this.board, this.#tieBreaks.order);
  }

  async #tryAlgorithm(board: Board): Promise<GridTried> {
    const boards = [board, alone(board, "dijkstra")];
    const outputs = boards.map(({ problem, grid }) => spare.call("output", [problem.id, grid]));
    const [cost, least] = (await this.after(Promise.all(outputs))).map(Number);
    const say = (): string => {
      const { paysMore, stillCheapest, noPathAtAll } = this.words;
      if (cost > least) return paysMore(this.searcher ?? "", cost, least);
      return cost < 0 ? noPathAtAll : stillCheapest(this.searcher ?? "", cost);
    };
    return { fails: cost > least, say };
  }

  async #tryMistake({ problem, grid }: Board, mistake: MistakeId): Promise<GridTried> {
    const compared = await this.after(
      spare.call("compare", [problem.id, mistake, grid, this.#tieBreaks]),
    );
    const { right, wrong, harmless, divergence, slow } = compared;
    this.#isSlow = slow;
    const say = (): string => {
      const { words } = this;
      const { visits } = comparisonWords[this.session.language];
      const output = inBrief(wrong.output, right.output);
      if (!wrong.replay) return this.session.words.tooLargeToPlay;
      if (!harmless && (slow || wrong.capped)) {
        return words.visitsMore(visits(wrong.visits, wrong.capped), visits(right.visits, false));
      }
      if (!harmless) return words.printsOtherwise(output, inBrief(right.output, wrong.output));
      if (slow) return words.noSlower(wrong.visits);
      return divergence
        ? words.noHarm(divergence.firstDifference, output)
        : words.neverShows(output);
    };
    return { fails: !harmless && !!wrong.replay, say };
  }

  #try(board: Board): Promise<GridTried> {
    return this.#mistake ? this.#tryMistake(board, this.#mistake) : this.#tryAlgorithm(board);
  }

  override get picker(): Exercise["picker"] {
    if (this.placing) return (cell) => this.place(cell);
    return this.done ? super.picker : undefined;
  }

  /** Takes up an end, or goes back to the brush. */
  hold(placing?: End): void {
    this.set({ placing });
  }

  place(cell: number): void {
    const { board, placing, session } = this;
    this.hold(undefined);
    if (placing) session.edit(moveEnd(board, placing, positionOf(board.grid, cell)));
  }

  async check(): Promise<void> {
    const { board, session } = this;
    const objection = await this.after(objectionTo(board));
    const outcome = objection ? undefined : await this.#try(board);
    if (board !== this.board || this.done) return;
    this.set({ checked: board });
    if (outcome?.fails) return this.#end("right", board, outcome);
    const say = (): string => {
      const hint = this.mistake && this.words.hint(this.mistake[session.language].wrong);
      return objection
        ? objection(this.words, session.view)
        : [outcome?.say(), hint].filter(Boolean).join(" ");
    };
    this.tell({ kind: "wrong", say });
  }

  async reveal(): Promise<void> {
    const { problem } = this.board;
    const grid = this.#mistake
      ? await this.after(spare.call("galleryGrid", [problem.id, this.#mistake]))
      : trapFor(this.board);
    const outcome = await this.#try({ problem, grid });
    if (outcome.fails) return this.#end("shown", { problem, grid }, outcome);
    this.set({ checked: this.board });
    this.tell({ kind: "shown", say: () => this.words.noExample });
  }

  /** Shows the failing search beside a right one. */
  #end(kind: "right" | "shown", { problem, grid }: Board, outcome: GridTried): void {
    const { session } = this;
    const race = this.#mistake ? {} : racing([racersOf(grid)[0], "dijkstra"]);
    session.edit({ problem, grid: { ...grid, ...race } });
    session.history.clear();
    const { count } = this.setting.view;
    session.playback.show({ mistake: this.#mistake, ...this.#tieBreaks, count });
    this.set({ checked: this.board });
    const say = (): string =>
      `${kind === "right" ? this.words.found : this.words.example} ${outcome.say()}`;
    this.tell({ kind, say }, true);
  }
}

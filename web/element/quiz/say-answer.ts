import type { Diagnosis } from "../../engine/mistakes.ts";
import { nameOf } from "../../families/common/markup.ts";
import { racing } from "../../model/algorithms.ts";
import { firstRevealing } from "../../model/moment.ts";
import type { Scene } from "../../render/scene.ts";
import { Exercise } from "./exercise.ts";
import { heapRuleOf } from "./order.ts";
import {
  canBeNone,
  isSame,
  none,
  numbersIn,
  type Reason,
  whyNotNumbers,
} from "./why-not-answer.ts";

/** A view asks for these in its problem's own terms. For the rest, a student is told what to write. */
const askedByViews = ["moves", "directions", "minutes", "days", "cost"];

/** Say the answer before it shows. */
export class SayAnswer extends Exercise {
  async begin(): Promise<void> {
    await this.solved();
  }

  /** What each cell's number means, where the answer is a whole grid of them. */
  get cellRule(): string | undefined {
    const rules: Partial<Record<string, string>> = this.words.cellRule;
    return rules[this.board.problem.output];
  }

  /** An answer that is a whole grid is read from the board too. */
  override get scenes(): Scene[] {
    const { answer } = this.session;
    return this.done && this.cellRule && answer ? [answer.scene] : super.scenes;
  }

  get canBeNone(): boolean {
    return canBeNone(this.board.problem);
  }

  get question(): string {
    const { words, board } = this;
    const { output } = board.problem;
    const own = askedByViews.includes(output) ? this.session.view?.question : undefined;
    if (!this.searcher) return own ?? words.asks[output];
    return words.asksOf(this.searcher) + (board.grid.diagonal ? ` ${words.twoDecimals}` : "");
  }

  override get assumptions(): string[] {
    const { words, board } = this;
    const breaksTies = board.grid.algorithm === "greedy";
    return [...super.assumptions, ...(breaksTies ? heapRuleOf(words, board) : [])];
  }

  async check(typed: string): Promise<void> {
    const { board, session } = this;
    const { output } = (await this.solved()).solution;
    const [given, wanted] = [numbersIn(typed), numbersIn(output)];
    if (!this.cellRule && isSame(given, wanted)) return this.#end("right");

    const { thread, mistakeWords } = await this.after(this.setting.loadExtras());
    const printed = this.cellRule ? typed : given.join("\n");
    const diagnosis = board.problem.hasJudge
      ? await this.after(thread.call("diagnose", [board.problem.id, board.grid, printed]))
      : undefined;
    if (this.cellRule && diagnosis?.accepted) return this.#end("right");
    const reason =
      this.cellRule && diagnosis
        ? this.#whyNotCells(diagnosis)
        : await this.#whyNotNumbers(given, wanted);
    if (this.done) return;

    const [match] = diagnosis?.matches ?? [];
    const say = (): string => {
      const like = match && this.words.likeMistake(mistakeWords[match][session.language].title);
      return [reason.say(this.words), like].filter(Boolean).join(" ");
    };
    const { replay } = session.playback;
    const isSafe = replay && reason.step && reason.step < firstRevealing(replay);
    session.playback.cue(undefined);
    this.tell({ kind: "wrong", say, step: isSafe ? reason.step : undefined });
  }

  #whyNotCells({ differing }: Diagnosis): Reason {
    const { board } = this;
    const { rows, cols, cells } = board.grid;
    const isMisshapen = differing.length === 0 || differing.length === cells.length;
    this.session.markDiffering(isMisshapen ? undefined : differing);
    const first = nameOf(board, differing[0] ?? 0);
    return {
      say: (words) =>
        `${isMisshapen ? words.needsRows(rows, cols) : words.wrongCells(differing.length, first)} ${this.cellRule}`,
    };
  }

  async #whyNotNumbers(given: number[], wanted: number[]): Promise<Reason> {
    const { board, session } = this;
    const { problem, grid } = board;
    if (problem.takesAlgorithm && given.length === 1 && given[0] !== none) {
      const { thread } = await this.after(this.setting.loadExtras());
      const cheapest = { ...grid, ...racing(["dijkstra"]) };
      const least = await this.after(thread.call("output", [problem.id, cheapest]));
      if (isSame(given, numbersIn(least))) {
        return { say: (words) => words.not(given[0], words.onlyCheapest(this.searcher ?? "")) };
      }
    }
    await this.after(session.playback.load());
    return whyNotNumbers(board, session.playback.replay, given, wanted);
  }

  async reveal(): Promise<void> {
    await this.solved();
    this.#end("shown");
  }

  /** The answer in a sentence. One that is a whole grid stands on the board. */
  get answer(): string {
    const numbers = numbersIn(this.session.answerKey?.solved.solution.output ?? "");
    if (this.cellRule) return this.words.onTheBoard;
    if (numbers[0] === none) return this.words.noAnswer;
    return this.words.answerIs(numbers.map((each) => Number(each.toFixed(2))).join(" "));
  }

  #end(kind: "right" | "shown"): void {
    this.session.markDiffering(undefined);
    this.session.playback.hide(false);
    const say = (): string =>
      kind === "right" ? `${this.words.correct} ${this.answer}` : this.answer;
    this.tell({ kind, say }, true);
  }
}

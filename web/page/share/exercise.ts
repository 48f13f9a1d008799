// Sharing a board as an exercise.

import { racersOf } from "../../board/algorithms.ts";
import type { Board } from "../../board/board.ts";
import type { GridWave } from "../../element/grid-wave.ts";
import { mistakes } from "../../engine/generated/mistakes.ts";
import type { ProblemId } from "../../engine/types.ts";
import { blankFor, missesCheapest } from "../../exercises/blank.ts";
import { mistakeWords } from "../../families/mistakes.ts";
import type { PlaybackView } from "../../links/keys.ts";
import type { Session } from "../../model/session.ts";
import { algorithmNames } from "../../words/algorithms.ts";
import { shareWords } from "../../words/share.ts";
import type { ExerciseChoice, Point } from "./drafts.ts";
import type { Preview, Shared } from "./preview.ts";

/** The exercise that stands in for the preview. Trying it out changes nothing that is shared. */
export class SharedExercise implements Shared {
  readonly figure: GridWave = document.createElement("grid-wave") as GridWave;
  readonly session: Session = this.figure.session;
  readonly board: Board;
  readonly choice: ExerciseChoice;
  readonly #preview: Preview;

  constructor(preview: Preview, choice: ExerciseChoice) {
    this.#preview = preview;
    this.choice = choice;
    // The grid on show may be the very counterexample, and must not travel in the link.
    this.board = this.view.quiz === "counterexample" ? blankFor(preview.board) : preview.board;
    this.figure.describe = async () => ({ board: this.board, messages: [] });
  }

  get view(): PlaybackView & Point {
    const { choice } = this;
    const { step, marks, caption, count, language } = this.#preview.view;
    const kept = { caption, count, language };
    if (choice === "answer") return { ...kept, quiz: choice, marks };
    if (choice === "next")
      return { ...kept, quiz: choice, marks, step: step === "end" ? undefined : step };
    const mistake = choice === "counterexample" ? undefined : choice;
    return { ...kept, quiz: "counterexample", mistake };
  }

  get step(): number {
    return this.session.playback.step;
  }

  /** A picture of it has the question for a caption. */
  get point(): Point {
    const question = this.figure.exercise.current?.question.replaceAll("**", "");
    return { answer: "hidden", caption: this.view.caption ?? question };
  }
}

/** The exercises that a board can be made into, with their names. */
export function exercisesFor(
  { language, words: boardWords, playback }: Session,
  board: Board,
): [ExerciseChoice, string][] {
  const words = shareWords[language].exercises;
  const { problem, grid } = board;
  const frontier = (!playback.mistake && playback.replay?.frontier) || problem.frontier;
  const choices: [ExerciseChoice, string][] = [
    ["", words.none],
    ["answer", words.answer],
    ["next", words.next(boardWords.frontiers[frontier].toLowerCase())],
  ];
  if (missesCheapest(board)) {
    choices.push(["counterexample", words.algorithm(algorithmNames[language][racersOf(grid)[0]])]);
  }
  for (const { id, problems } of mistakes) {
    if (!(problems as readonly ProblemId[]).includes(problem.id)) continue;
    choices.push([id, words.mistake(mistakeWords[id][language].title)]);
  }
  return choices;
}

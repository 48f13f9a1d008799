// A figure as an exercise: a download of its own.
import type { Figure } from "../figure.ts";
import { layerPointedAt } from "../picture.ts";
import type { Manners } from "../pointer-input.ts";
import { Counterexample } from "./counterexample.ts";
import type { Setting } from "./exercise.ts";
import { setExercise } from "./kinds.ts";
import { NextCell } from "./next-cell.ts";
import { panel } from "./panel.ts";
import styles from "./quiz.css";

export const sheet: CSSStyleSheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export interface Quiz {
  readonly question: string;
  template(figure: Figure): unknown;
}

export async function startQuiz(setting: Setting, manners: Manners): Promise<Quiz> {
  const exercise = await setExercise(setting);
  const { session } = setting;
  function pick(cell: number): void {
    if (exercise instanceof NextCell && !exercise.done)
      exercise.pick(cell, layerPointedAt(session));
    else if (exercise instanceof Counterexample && exercise.placing) exercise.place(cell);
    else session.pointing.at(cell);
  }
  return {
    get question() {
      return exercise.question;
    },
    template(figure) {
      const draws = exercise instanceof Counterexample && !exercise.done && !exercise.placing;
      manners.pick = draws ? undefined : pick;
      return panel(exercise, figure);
    },
  };
}

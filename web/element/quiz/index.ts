// A figure as an exercise: a download of its own.
import type { Figure } from "../figure.ts";
import type { Setting } from "./exercise.ts";
import { setExercise } from "./kinds.ts";
import { panel } from "./panel.ts";
import styles from "./quiz.css";

export const sheet: CSSStyleSheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export interface Quiz {
  readonly question: string;
  template(figure: Figure): unknown;
}

export async function startQuiz(setting: Setting): Promise<Quiz> {
  const exercise = await setExercise(setting);
  return {
    get question() {
      return exercise.question;
    },
    template: (figure) => panel(exercise, figure),
  };
}

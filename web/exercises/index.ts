import { alone, racersOf } from "../board/algorithms.ts";
import { Counterexample } from "./counterexample.ts";
import type { Exercise, Setting } from "./exercise.ts";
import { NextCell } from "./next-cell.ts";
import { SayAnswer } from "./say-answer.ts";

const kinds = { answer: SayAnswer, next: NextCell, counterexample: Counterexample };

/** Sets the exercise that a view asks for, on the session's board. Rejects with an error. */
export async function setExercise(setting: Setting): Promise<Exercise> {
  const { session, view } = setting;
  const exercise = new kinds[view.quiz ?? "answer"](setting);
  const { board } = exercise;
  // Of a race, it asks about the first search.
  if (board.grid.rivals) session.edit(alone(board, racersOf(board.grid)[0]));
  session.history.clear();
  session.markDiffering(undefined);
  session.playback.lock(true);
  session.playback.show({ answer: "hidden", marks: view.marks, count: view.count });
  await exercise.begin();
  setting.signal.throwIfAborted();
  session.setDemands(exercise);
  return exercise;
}

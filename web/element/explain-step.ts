import type { BoardWords } from "../content/board.ts";
import { Action } from "../engine/recording.ts";
import { type Board, budgetOf, regionName } from "../state/board.ts";
import { currentCell, currentEntry, joinedAt, type Moment, visitsOf } from "../state/moment.ts";
import { explainAnswer } from "./explain-answer.ts";
import { nameOf, wallSum } from "./explain-cell.ts";
import { rich } from "./markup.ts";
import type { Session } from "./session.ts";

function searchStep(words: BoardWords, board: Board, moment: Moment): string {
  const { replay, step } = moment;
  const action = replay.action[step];
  const entry = currentEntry(moment);
  const cell = currentCell(moment);
  const at = nameOf(board, cell);
  const added = joinedAt(moment);
  const layer = replay.layer[entry];

  if (board.problem.kind === "path") {
    const broken = budgetOf(board) > 0 ? layer : undefined;
    if (action === Action.Start) return words.startPath(at);
    if (action === Action.Goal) return words.takeGoal(at, broken);
    if (action === Action.Back) return words.walkBack(at);
    return (replay.first[cell] === entry ? words.takePath : words.takeAgain)(at, added, broken);
  }
  if (board.problem.kind === "regions") {
    const name = regionName(layer);
    return action === Action.Start
      ? words.startRegion(at, name)
      : words.takeRegion(at, name, added);
  }
  if (action === Action.Start) return words.startWave(at, layer + 1, replay.layers);
  if (action === Action.Drop) return words.endWave(replay.value[step]);
  if (replay.depth[entry] === 0) return words.takeBuilding(at, added);
  const total = visitsOf(moment, cell).reduce((sum, visit) => sum + replay.depth[visit], 0);
  return words.takeLand(at, replay.depth[entry], total, added);
}

/** One sentence on what the current step does, and why. */
export function explainStep(session: Session): unknown {
  const { board, solved, words } = session;
  const { moment } = session.playback;
  const action = moment?.replay.action[moment.step];
  if (!board || !solved || !moment || action === Action.Answer) return explainAnswer(session);
  if (action === Action.Wall && solved.kind === "regions") {
    return wallSum(session, board, solved, currentCell(moment));
  }
  return rich(searchStep(words, board, moment));
}

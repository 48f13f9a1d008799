import { regionsAround } from "../render/regions-scene.ts";
import { just, type Scene } from "../render/scene.ts";
import { replayedScene, solvedScene, unsolvedScene } from "../render/scenes.ts";
import type { Board } from "../state/board.ts";
import { lastStep, type Moment, trailOf, visitsOf } from "../state/moment.ts";
import type { Solved } from "../state/solved.ts";
import type { Comparison } from "./lab.ts";
import type { Session } from "./session.ts";

export type Side = "right" | "wrong";

/** The step that one side shows, if it shows a step and not the solver's answer. */
export function shownMoment(
  { playback }: Session,
  side: Side,
  step = playback.step,
): Moment | undefined {
  const { comparison, layer } = playback;
  const replay = comparison ? comparison[side].replay : playback.replay;
  if (!replay || (step >= lastStep(replay) && !comparison && layer === undefined)) return undefined;
  return { replay, step: Math.min(step, lastStep(replay)) };
}

export const sidesOf = ({ playback }: Session): Side[] =>
  playback.lastComparison ? ["right", "wrong"] : ["right"];

/** The cells that one side queues, at the step where the two part, and the other does not. */
export function queuedOnlyBy(side: Side, comparison: Comparison): number[] {
  const queuedBy = (name: Side): number[] => {
    const { cell, joined } = comparison[name].replay ?? { cell: new Int32Array(), joined: [] };
    return [...cell.subarray(joined[comparison.parting - 1] ?? 0, joined[comparison.parting] ?? 0)];
  };
  const byOther = queuedBy(side === "right" ? "wrong" : "right");
  return queuedBy(side).filter((cell) => !byOther.includes(cell));
}

/** One side of a session at any step, without the user's pointing. */
export function sceneAt(session: Session, board: Board, side: Side, step: number): Scene {
  const { answer, playback } = session;
  const moment = shownMoment(session, side, step);
  const { comparison } = playback;
  if (moment && comparison) {
    const scene = replayedScene(board, moment);
    const differs =
      step === comparison.parting
        ? sidesOf(session).flatMap((each) => queuedOnlyBy(each, comparison))
        : [];
    return { ...scene, marks: { ...scene.marks, differs } };
  }
  if (moment) return replayedScene(board, moment, playback.layer);
  return answer && side === "right" ? solvedScene(board, answer) : unsolvedScene(board);
}

/** A cell's visits so far, in the layers that show. */
export function shownVisits(
  { playback: { layer } }: Session,
  moment: Moment,
  cell: number,
): number[] {
  return visitsOf(moment, cell).filter(
    (entry) => layer === undefined || moment.replay.layer[entry] === layer,
  );
}

function pointedAt(
  session: Session,
  board: Board,
  solved: Solved,
  moment?: Moment,
): Partial<Scene> {
  const { cell, route, land } = session.pointing;
  if (solved.kind === "regions") {
    const { labels } = solved.solution;
    const isPlainWall = labels[cell] < 0 && !solved.solution.reach;
    return isPlainWall ? {} : { outlined: regionsAround(board, cell, (other) => labels[other]) };
  }
  if (solved.kind === "house") return land ? { routes: land.routes } : {};
  if (!moment) return { routes: route ? [route] : [] };
  const visits = shownVisits(session, moment, cell).slice(0, 4);
  return { routes: visits.map((entry) => trailOf(moment.replay, entry)) };
}

/** What a session's board shows now. */
export function pictureOf(session: Session, board: Board, side: Side = "right"): Scene {
  const { solved, pointing, playback } = session;
  const moment = shownMoment(session, side);
  const scene = sceneAt(session, board, side, playback.step);
  const pointed = pointing.cell >= 0 && solved && pointedAt(session, board, solved, moment);
  const marks = {
    ...scene.marks,
    pointed: just(pointing.cell),
    differs: session.differing?.length ? session.differing : scene.marks.differs,
  };
  return { ...scene, ...pointed, marks };
}

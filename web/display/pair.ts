// The two boards of a mistake. Each is its own search's, with what it takes to tell them apart.

import { lastStep, type Moment, type Replay, type Side, visitsOf } from "../board/replay.ts";
import { Tone } from "../board/tones.ts";
import type { ComparedMistake } from "../model/comparison.ts";
import type { Session } from "../model/session.ts";
import { just, type Scene } from "../render/scene.ts";
import { comparisonWords } from "../words/comparison.ts";

/** Whether the mistake is to come to a cell again, which would leave no trace on a plain board. */
export const repeats = ({ slow, divergence }: ComparedMistake): boolean =>
  slow || divergence?.kind === "again";

/** A cell says how often it has been visited, once that is more than the right search needs. */
function withVisits(scene: Scene, moment: Moment, right: Replay): Scene {
  const whole = { replay: right, step: lastStep(right) };
  function times(cell: number): string {
    const { length } = visitsOf(moment, cell);
    return length > Math.max(1, visitsOf(whole, cell).length) ? `×${length}` : "";
  }
  const own = (cell: number): string => scene.note?.(cell) ?? "";
  return {
    ...scene,
    label: (cell) => scene.label(cell) || (times(cell) && own(cell)),
    note: (cell) => times(cell) || own(cell),
    briefNote: times,
    noteTone: Tone.Source,
  };
}

/** A side at this step, or at its own end. */
function plainScene(
  session: Session,
  comparison: ComparedMistake,
  side: Side,
  step: number,
): Scene | undefined {
  const { replay } = comparison[side];
  const moment = replay && { replay, step: Math.min(step, lastStep(replay)) };
  const scene = moment && session.viewOf(side)?.sceneAt(moment);
  const right = side === "wrong" && repeats(comparison) && comparison.right.replay;
  return scene && right ? withVisits(scene, moment, right) : scene;
}

/** All that a cell shows, as text that can be compared. */
function lookOf({ tone, inset, label, note, tags, pieces }: Scene, cell: number): string {
  // A key or a door covers its tile.
  const fills = pieces.some(([at]) => at === cell) ? [] : [tone, inset];
  return [...fills, label, note, tags?.at].map((of) => of?.(cell)).join();
}

/** What one side does with the cell that they part over. */
function deedOf({ language }: Session, comparison: ComparedMistake, side: Side): string {
  const words = comparisonWords[language];
  const { divergence } = comparison;
  if (divergence?.kind === "answer") {
    const run = comparison.results()?.[side];
    return run ? words.prints(run.excerpt || run.output.replaceAll("\n", " / ")) : "";
  }
  const isOwn = divergence?.side === side;
  if (divergence?.kind !== "goal") return isOwn && divergence.entry >= 0 ? words.queued : "";
  if (isOwn) return words.stops;
  // Where the wrong search stops early, the right one may have ended already.
  return side === "wrong" ? words.goesOn : "";
}

/** Where the two part, the cell is framed. If it looks the same on both, a tag says what differs. */
export function sideScene(
  session: Session,
  comparison: ComparedMistake,
  side: Side,
  step: number,
): Scene | undefined {
  const { divergence, harmless } = comparison;
  const scene = plainScene(session, comparison, side, step);
  if (!scene || harmless || step !== divergence?.step) return scene;
  const framed = { ...scene, marks: { ...scene.marks, differs: just(divergence.cell) } };

  // With no one cell at fault, the tag hangs under the middle of the board.
  const { rows, cols, tags } = scene;
  const tagged = divergence.cell < 0 ? rows * cols - 1 - (cols >> 1) : divergence.cell;
  const other = plainScene(session, comparison, side === "right" ? "wrong" : "right", step);
  const isAlike = other && lookOf(scene, tagged) === lookOf(other, tagged);
  const deed = isAlike && deedOf(session, comparison, side);
  if (!deed) return framed;
  // It is wide, so the board's own tags make room.
  const own = (cell: number): string => (Math.abs(cell - tagged) > 2 && tags?.at(cell)) || "";
  const at = (cell: number): string => (cell === tagged ? deed : own(cell));
  return { ...framed, tags: { at, span: tags?.span ?? Infinity } };
}

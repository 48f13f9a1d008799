// The boards on a sheet of paper, each with its title.

import { floorDigit } from "../../board/tiles.ts";
import { Tone } from "../../board/tones.ts";
import { layersAsked, layerTitle } from "../../display/layers.ts";
import { sceneAt } from "../../display/scenes.ts";
import { Counterexample } from "../../exercises/counterexample.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import { type Scene, unsolvedScene } from "../../render/scene.ts";

export interface Picture {
  title?: string;
  scene: Scene;
}

/** A board to draw on. Its plain cells are left empty, for the pen. */
function toDrawOn({ board, words }: Exercise): Picture {
  const scene = unsolvedScene(board);
  const floor = floorDigit(board.problem);
  const plain = scene.note?.(board.grid.cells.indexOf(floor));
  if (!plain) return { scene };
  // A space, since an end keeps to its corner only in a cell that has a note.
  const note = (cell: number): string =>
    board.grid.cells[cell] === floor ? " " : (scene.note?.(cell) ?? "");
  return { title: words.emptyIs(plain), scene: { ...scene, note } };
}

/** Where one board shows the layers of a search in turn, the name of the one on show. */
function layerOnShow({ session, done }: Exercise): string | undefined {
  const { view, solved, playback } = session;
  const layers = view?.layers;
  if (done && solved && view?.gauge) return layers?.name(view.gauge(solved).layer);
  const moment = !playback.hidden && playback.moment;
  return moment && layers?.at ? layers.name(layers.at(moment)) : undefined;
}

export function picturesOf(exercise: Exercise, isKey: boolean): Picture[] {
  const { session, board } = exercise;
  // Two searches cannot be told apart without colour, so a counterexample stands bare.
  if (exercise instanceof Counterexample) {
    return [isKey ? { scene: unsolvedScene(board) } : toDrawOn(exercise)];
  }
  const { step } = session.playback;
  const layers = layersAsked(session);
  return (layers.length > 0 ? layers : [undefined]).map((layer) => {
    const scene = sceneAt(session, board, "right", step, layer);
    const title =
      layer === undefined ? layerOnShow(exercise) : layerTitle(session, step, layer).join(": ");
    return { title, scene: { ...scene, marks: { ...scene.marks, current: [] } } };
  });
}

/** A board for an answer that is a number for each cell: empty or, in a key, filled in. */
export function answerGrid({ board, session, words }: Exercise, isKey: boolean): Picture {
  const { rows, cols } = board.grid;
  // One judge wants a digit for each cell, with nothing between them.
  const number = board.problem.output === "wallDigits" ? /\d/g : /-?\d+/g;
  const numbers = (isKey && session.solved?.solution.output.match(number)) || [];
  const scene: Scene = {
    rows,
    cols,
    tone: () => Tone.Open,
    label: (cell) => numbers[cell] ?? "",
    labelLength: 1,
    routes: [],
    marks: {},
    pieces: [],
    endLetters: "",
  };
  return { title: words.answerLine, scene };
}

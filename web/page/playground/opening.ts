import { problemWords } from "../../content/problems/index.ts";
import { galleryBoard } from "../../element/attributes.ts";
import { type Problem, problemOf } from "../../engine/problems.ts";
import type { Fault, ProblemId } from "../../engine/types.ts";
import { type Board, wallDigit } from "../../state/board.ts";
import { convert, departsFromJudge } from "../../state/edit.ts";
import type { Linked } from "../../state/link.ts";
import { core } from "../../worker/core.ts";
import { Newest } from "../../worker/newest.ts";
import type { App } from "./app.ts";

export type Example = (typeof problemWords)[ProblemId]["examples"][number];

/** The example that a board shows, if nobody has changed it. */
export function exampleOf(board: Board): Example | undefined {
  const { problem, grid } = board;
  if (departsFromJudge(board)) return undefined;
  return problemWords[problem.id].examples.find((example) => {
    const symbols = example.grid.replaceAll("/", "");
    if (symbols.length !== grid.cells.length || example.breaks !== grid.breaks) return false;
    const digitOf = (cell: number): number => Math.max(0, problem.symbols.indexOf(symbols[cell]));
    const sameWidth = example.grid.split("/").length === grid.rows;
    return sameWidth && grid.cells.every((digit, cell) => digit === digitOf(cell));
  });
}

export async function exampleBoard(problem: Problem, example?: Example): Promise<Board> {
  const { grid: text, breaks } = example ?? problemWords[problem.id].examples[0];
  const { grid } = await core.call("read", [problem.id, text, { breaks }]);
  return { problem, grid };
}

/** A link with no grid means its mistake's grid, or else its problem's first example. */
export async function linkedBoard({ problem: id, grid, mistake }: Linked): Promise<Board> {
  const problem = problemOf(id);
  if (grid) return { problem, grid };
  return mistake ? galleryBoard(problem, mistake) : exampleBoard(problem);
}

const opening = new Newest();

/** Shows a board once it is made, unless the user has asked for another meanwhile. */
export function open(
  app: App,
  make: (signal: AbortSignal) => Promise<Board>,
  then?: () => void,
): void {
  opening.run(async (signal) => {
    try {
      const board = await app.session.waitFor(make(signal), opening);
      if (signal.aborted) return app.changed();
      app.session.edit(board);
      app.session.playback.setMistake(undefined);
      then?.();
    } catch (fault) {
      if (signal.aborted) app.changed();
      else app.report(fault as Fault);
    }
  });
}

/** The user's own picture goes along to the new problem; an example gives way to that one's. */
export function chooseProblem(app: App, problem: Problem): void {
  const { session, textBox } = app;
  const { board } = session;
  if (board?.problem === problem) return;
  const unread = textBox.unread?.text.trim() && textBox.unread.text;
  const retry = (): unknown => unread && textBox.open(unread);
  if (!board || exampleOf(board)) {
    open(app, () => exampleBoard(problem), retry);
    return;
  }
  opening.abort();
  session.edit(convert(board, problem));
  retry();
  if (!unread && wallDigit(board.problem) !== wallDigit(problem)) {
    app.notify({ text: () => app.words.converted, undoable: true });
  }
}

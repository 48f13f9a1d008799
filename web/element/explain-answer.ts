import type { Board } from "../state/board.ts";
import type { Solved } from "../state/solved.ts";
import { landSum, nameOf, wallSum } from "./explain-cell.ts";
import { rich } from "./markup.ts";
import type { Session } from "./session.ts";

/** The answer in a few short phrases, with the one that the judge asks for first. */
export function answerFacts({ words }: Session, board: Board, solved: Solved): string[] {
  const { output } = board.problem;
  if (solved.kind === "path") {
    const { path, broken } = solved.solution;
    if (path.length === 0) return [words.noPath];
    const facts = [words.cells(path.length), words.moves(path.length - 1)];
    if (output !== "cells") facts.reverse();
    if (broken.length === 1) facts.push(words.breaksAt(nameOf(board, broken[0])));
    if (broken.length > 1) facts.push(words.breaksWalls(broken.length));
    return facts;
  }
  if (solved.kind === "regions") {
    const regions = words.regions(solved.solution.sizes.length);
    if (output !== "largest" && output !== "largestJoined") return [regions];
    return [words.largest(Number(solved.solution.output)), regions];
  }
  const { spots, totals } = solved.solution;
  if (spots.length === 0) return [words.noSpot];
  const facts = [words.total(totals[spots[0]]), nameOf(board, spots[0])];
  return spots.length > 1 ? [...facts, words.ties(spots.length)] : facts;
}

/** One line on how the answer comes about. */
export function explainAnswer(session: Session): unknown {
  const { words, answer } = session;
  if (!answer) return undefined;
  const { board, solved } = answer;
  if (solved.kind === "path") {
    const moves = solved.solution.path.length - 1;
    if (moves < 0) return rich(words.pathMissed(solved.reached, solved.farthest));
    return rich(
      board.problem.output === "cells" ? words.pathFound(moves) : words.movesFound(moves),
    );
  }
  if (solved.kind === "regions") {
    if (solved.bestWall >= 0) return wallSum(session, board, solved, solved.bestWall);
    return rich(words.regionsFound(solved.solution.sizes.length, solved.largest));
  }
  const { spots } = solved.solution;
  if (!solved.land) return words.spotMissed;
  const ties = spots.length > 1 ? ` · ${words.ties(spots.length)}` : "";
  return rich(`${words.buildAt(nameOf(board, spots[0]))} ${landSum(solved.land)}${ties}`);
}

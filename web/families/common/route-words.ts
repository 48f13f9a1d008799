// What can be said of any path from a start to a goal.
import { count, number, type Translated } from "../../words/language.ts";

const en = {
  cells: (cells: number) => count(cells, "cell"),
  moves: (moves: number) => count(moves, "move"),
  stopsMade: (stops: number) => count(stops, "stop"),
  /** What takes the goal's number to the answer, where the board has this count and the judge the other. */
  forTheStart: { moves: "+ start", cells: "− start" },
  noPath: "no path",
  foundCells: (moves: number) =>
    `${count(moves, "move")} + the start = **${count(moves + 1, "cell")}**`,
  foundMoves: (moves: number) =>
    `${count(moves + 1, "cell")} − the start = **${count(moves, "move")}**`,
  missed: (reached: number, farthest: number) =>
    reached === 0
      ? "The start is a wall, so the search cannot begin."
      : `The queue ran dry after **${count(reached, "cell")}**, at most ${count(farthest, "move")} from the start, without meeting the goal.`,
  movesAndCells: (moves: number) => `${count(moves, "move")}, ${count(moves + 1, "cell")}`,
};

const ko: typeof en = {
  cells: (cells) => `${number(cells)}칸`,
  moves: (moves) => `이동 ${number(moves)}번`,
  stopsMade: (stops) => `멈춘 칸 ${number(stops)}개`,
  forTheStart: { moves: "+ 시작 칸", cells: "− 시작 칸" },
  noPath: "경로 없음",
  foundCells: (moves) => `이동 ${number(moves)}번 + 시작 칸 1 = **${number(moves + 1)}칸**`,
  foundMoves: (moves) => `${number(moves + 1)}칸 − 시작 칸 1 = **이동 ${number(moves)}번**`,
  missed: (reached, farthest) =>
    reached === 0
      ? "시작 칸이 벽이라 탐색을 시작할 수 없습니다."
      : `**${number(reached)}칸**을 방문한 뒤 큐가 비었습니다. 최대 ${number(farthest)}번 이동했지만 도착 칸에는 도달하지 못했습니다.`,
  movesAndCells: (moves) => `이동 ${number(moves)}번, ${number(moves + 1)}칸`,
};

export const routeWords: Translated<typeof en> = { en, ko };

import { number } from "../../content/board.en.ts";
import { routeWords } from "../common/route-words.ko.ts";
import type { en } from "./words.en.ts";

export const ko: typeof en = {
  ...routeWords,
  question: (countsCells, budget) =>
    `${budget ? `점프를 ${number(budget)}번까지 할 수 있습니다. ` : ""}길이 있다면, 최단 경로는 몇 ${countsCells ? "칸일까요" : "번 이동할까요"}?`,
  knightQuestion: "나이트는 A에서 B까지 최소 몇 번 만에 갈까요?",
  newMove: "새 이웃으로 가는 이동",
  onFoot: "걸어서만 도달",
  afterJump: "점프한 뒤 도달",
  jump: "점프",
  jumpCount: (made) => `점프 ${made}번`,
  jumpFields: "행, 열, 점프 횟수",
  afterJumps: (made) => (made ? `${made}번 점프한 상태로` : "점프하지 않은 상태로"),
  jumpsUsed: (made, budget) => `점프 ${number(budget)}번 중 ${number(made)}번 사용`,

  alreadyThere: "시작 칸이 곧 도착 칸이라 **이동 0번**입니다.",
  foundByKnight: (moves) =>
    `**이동 ${number(moves)}번** 만에 물결이 처음 B에 닿으므로, 더 짧은 길은 없습니다.`,
  foundByJumps: (steps, made) =>
    `걷기 ${number(steps)}번 + 점프 ${number(made)}번 = **이동 ${number(steps + made)}번**`,
  byJumps: (made, added) =>
    made === added ? "점프로 가는 칸입니다." : `그중 ${made}칸은 점프로 갑니다.`,
  noJumpLeft: "남은 점프는 없습니다.",
  orSooner: (moves) => `점프를 더 쓰면 ${number(moves)}번 만에 도착`,
};

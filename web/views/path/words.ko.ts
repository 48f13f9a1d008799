import { number } from "../../content/board.en.ts";
import { routeWords } from "../common/route-words.ko.ts";
import type { en } from "./words.en.ts";

export const ko: typeof en = {
  ...routeWords,
  unbroken: "벽을 안 부수고 도달",
  afterBreak: "부순 뒤 도달",
  broken: "부순 벽",
  entered: "부숴 본 벽",
  brokenCount: (broken) => `${broken}개 부숨`,
  brokenFields: "행, 열, 부순 벽",
  withBroken: (broken) => (broken ? `벽을 ${broken}개 부순 상태로` : "벽을 부수지 않은 상태로"),
  question: (countsCells, breaks) =>
    `${breaks ? `벽을 ${number(breaks)}개까지 부술 수 있습니다. ` : ""}길이 있다면, ${countsCells ? "최단 경로는 몇 칸일까요" : "최소 몇 번 움직여야 할까요"}?`,

  breaksAt: (at) => `부순 벽 ${at}`,
  breaksWalls: (walls) => `부순 벽 ${number(walls)}개`,
  orSooner: (moves) => `벽을 더 부수면 ${number(moves)}번 만에 도착`,
};

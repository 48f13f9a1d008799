import { number } from "../../content/board.en.ts";
import type { en } from "./words.en.ts";

export const ko: typeof en = {
  inRegion: "영역",
  outOfRegion: "빈칸",
  cornersJoin: "대각선도 연결",
  bridge: "대각선으로 이어짐",
  emptyBrush: "빈칸",
  fillBrush: "채우기",
  lettered: "영역마다 다른 글자",
  wallDigit: "벽의 출력 숫자",
  wallReach: "채웠을 때의 크기",
  joinsMost: "가장 많이 잇는 칸",
  counted: "맞닿은 영역",
  within: (name) => `${name} 영역으로`,

  howMany: "영역은 몇 개일까요?",
  questions: {
    wallDigits:
      "벽을 하나만 부쉈을 때, 그 자리에서 갈 수 있는 칸 수를 10으로 나눈 나머지는 얼마일까요?",
    sortedSizes: "영역은 몇 개이고, 각각 몇 칸일까요?",
    largest: "가장 큰 영역은 몇 칸일까요?",
    largestJoined: "빈칸을 하나까지 채울 수 있다면, 가장 큰 영역은 몇 칸이 될까요?",
    countAndLargest: "영역은 몇 개이고, 가장 큰 영역은 몇 칸일까요?",
  },

  digits: "각 벽의 숫자",
  regions: (regions) => `영역 ${number(regions)}개`,
  largest: (cells) => `최대 ${number(cells)}칸`,
  found: (regions, largest) =>
    regions === 0
      ? "영역이 하나도 없습니다."
      : `영역은 **${number(regions)}개**이고, 가장 큰 영역은 ${number(largest)}칸입니다.`,

  inNoRegion: (at) => `${at}: 어느 영역에도 속하지 않는 칸`,
  regionAt: (at, name, size) => `${at}: **${name} 영역**, ${number(size)}칸`,
  regionSoFar: (at, name, size) => `${at}: **${name} 영역**, 지금까지 ${number(size)}칸`,
  notNumbered: (at) => `**${at}**: 아직 계산하지 않은 칸`,
  numbered: (at, value) => `${at}: 계산한 값은 **${number(value)}**`,
  printedAs: (digit) => `, 출력은 **${digit}**`,
  notCounted: "세지 않음",

  startRegion: (at, name) =>
    `**${at}** 칸은 아직 영역이 없으므로 여기서 ${name} 영역을 시작합니다.`,
  count: (at, name, joining) => `**${at}** 칸을 ${name} 영역에 더합니다. ${joining}.`,
  numberRow: (cells, row) =>
    `${row}행의 **${number(cells)}칸**마다 자신과 맞닿은 영역의 크기를 더합니다.`,
};

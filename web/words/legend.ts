import type { Translated } from "./language.ts";

const en = {
  waiting: "In the frontier",
  current: "This step",
  disputed: "Where they part",
  visits: "×2: visited twice",
  ringed: "Marked",
  counted: {
    moves: "Numbered from 0; the judge counts from 1",
    cells: "Numbered from 1; the judge counts from 0",
  },
};

export const legendWords: Translated<typeof en> = {
  en,
  ko: {
    waiting: "대기 중인 칸",
    current: "현재 칸",
    disputed: "정답과 달라지는 칸",
    visits: "×2: 두 번 방문한 칸",
    ringed: "표시한 칸",
    counted: {
      moves: "칸의 숫자는 0부터, 정답은 1부터 셈",
      cells: "칸의 숫자는 1부터, 정답은 0부터 셈",
    },
  },
};

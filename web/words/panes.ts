import type { Translated } from "./language.ts";
import { number } from "./language.ts";

const en = {
  code: "Code",
  noDiagonals: "This program leaves out the diagonal steps.",
  /** By the board's count. Every listing has the judge's. */
  countsOtherwise: {
    moves: "This program numbers the start 1, and the board 0.",
    cells: "This program numbers the start 0, and the board 1.",
  },
  idle: "Play or step to watch it fill.",
  empty: "Empty",
  deque: "Deque, front to back",
  more: (entries: number) => `+${number(entries)} more`,
};

export const paneWords: Translated<typeof en> = {
  en,
  ko: {
    code: "코드",
    noDiagonals: "이 코드에는 대각선 이동이 빠져 있습니다.",
    countsOtherwise: {
      moves: "시작 칸을 이 코드는 1로, 격자는 0으로 셉니다.",
      cells: "시작 칸을 이 코드는 0으로, 격자는 1로 셉니다.",
    },
    idle: "재생하면 여기에 표시됩니다.",
    empty: "비어 있음",
    deque: "덱 (앞 → 뒤)",
    more: (entries) => `외 ${number(entries)}개`,
  },
};

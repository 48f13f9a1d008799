import type { Translated } from "./language.ts";
import { number } from "./language.ts";

const en = {
  code: "Code",
  noDiagonals: "This program leaves out the diagonal steps.",
  /** By the board's count. Every listing has the judge's. */
  countsOtherwise: {
    moves: "The code counts from 1, the board from 0.",
    cells: "The code counts from 0, the board from 1.",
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
      moves: "코드는 1부터, 격자는 0부터 셉니다.",
      cells: "코드는 0부터, 격자는 1부터 셉니다.",
    },
    idle: "재생하면 여기에 표시됩니다.",
    empty: "비어 있음",
    deque: "덱 (앞 → 뒤)",
    more: (entries) => `외 ${number(entries)}개`,
  },
};

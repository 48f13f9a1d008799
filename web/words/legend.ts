import type { Translated } from "./language.ts";

const en = {
  waiting: "In the frontier",
  current: "This step",
  disputed: "Where they part",
  ringed: "Marked",
};

export const legendWords: Translated<typeof en> = {
  en,
  ko: {
    waiting: "기다리는 칸",
    current: "지금 보는 칸",
    disputed: "갈라지는 칸",
    ringed: "표시한 칸",
  },
};

// What is said of a right search and a wrong one, side by side.
import type { Frontier, Side } from "../board/replay.ts";
import { boardWords } from "./board.ts";
import { count, number, type Translated } from "./language.ts";

const ways: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };

const en = {
  visits: (visits: number, capped: boolean) => `${capped ? "over " : ""}${count(visits, "visit")}`,
  noHarmHere: "no harm here",
  notRun: "not run",
  noDifference: "On this grid the mistake makes no difference.",
  harmless: "On this grid the mistake does no harm: the two differ, but the output is still right.",
  together: "So far the mistake does no harm.",
  apart: (step: number) =>
    `The two already differ, but what matters comes at step ${number(step)}.`,
  parted: "They part here.",
  partInAnswer: "The two searches take the same steps, but give different answers.",
  partAtGoal: {
    right: (at: string) => `They part here: only the right search stops at ${at}.`,
    wrong: (at: string) =>
      `They part here: the wrong search stops at ${at}, though it has found a cheaper way there.`,
  },
  partInDrop: (at: string) =>
    `They part here: this wave misses ${at}, and only the right search rules it out.`,
  partInValue: (at: string, given: number, wanted: number) =>
    `They part here: ${at} gets ${number(given)}, where it should get ${number(wanted)}.`,
  joins: (place: string, state: string, frontier: Frontier) =>
    `${frontier === "calls" || frontier === "stack" ? "enters" : "queues"} ${place} ${state}`.trim(),
  partBy: {
    only: (side: Side, act: string) => `They part here: only the ${side} search ${act}.`,
    sooner: (side: Side, act: string) =>
      `They part here: the ${side} search ${act}, and the other gets there only by a longer way.`,
    cheaper: (side: Side, act: string) =>
      `They part here: the ${side} search ${act} at a lower cost than the other ever does.`,
    starts: (side: Side, act: string) =>
      `They part here: the ${side} search ${act} as a new start, and the other gets there from another cell.`,
    again: (side: Side, act: string) => `They part here: the ${side} search ${act} a second time.`,
  },
  /** `side` is given where the sentence before names both. */
  onItsPath: (side?: Side) => `${side ? `The ${side}` : "Its"} path goes that way.`,
  inWrong: (sentence: string) => `(In the wrong search: ${sentence})`,
  inOrder: (letters: string[]) =>
    `Both try neighbours in the order ${letters.map((letter) => ways[letter]).join(", ")}.`,

  // Tags under a cell.
  prints: (output: string) => `prints ${output}`,
  queued: "queued",
  stops: "stops",
  goesOn: "goes on",
};

const waysKo: Record<string, string> = { U: "위", D: "아래", L: "왼쪽", R: "오른쪽" };

const ko: typeof en = {
  visits: (visits, capped) => `방문 ${number(visits)}번${capped ? " 이상" : ""}`,
  noHarmHere: "여기서는 문제없음",
  notRun: "실행하지 않음",
  noDifference: "이 격자에서는 실수가 드러나지 않습니다.",
  harmless: "이 격자에서는 실수가 드러나지 않습니다. 과정은 다르지만 출력은 맞습니다.",
  together: "여기까지는 실수의 영향이 없습니다.",
  apart: (step) => `두 탐색은 이미 다르지만, 결정적인 차이는 ${number(step)}단계에서 생깁니다.`,
  parted: "여기서 달라집니다.",
  partInAnswer: "탐색 순서는 똑같지만 답이 다릅니다.",
  partAtGoal: {
    right: (at) => `여기서 달라집니다. 정답 쪽만 ${at} 칸에서 탐색을 끝냅니다.`,
    wrong: (at) =>
      `여기서 달라집니다. 오답 쪽은 비용이 더 적은 경로를 찾아 두고도 ${at} 칸에서 탐색을 끝냅니다.`,
  },
  partInDrop: (at) =>
    `여기서 달라집니다. 이번 탐색은 ${at} 칸에 도달하지 못하는데, 정답 쪽만 이 칸을 후보에서 뺍니다.`,
  partInValue: (at, given, wanted) =>
    `여기서 달라집니다. ${at} 칸의 값이 정답 쪽은 ${number(wanted)}, 오답 쪽은 ${number(given)}입니다.`,
  joins: (place, state, frontier) =>
    `${state} ${place} 칸을 ${boardWords.ko.frontiers[frontier]}에`.trim(),
  partBy: {
    only: (side, act) => `여기서 달라집니다. ${boardWords.ko[side]} 쪽만 ${act} 넣습니다.`,
    sooner: (side, act) =>
      `여기서 달라집니다. ${boardWords.ko[side]} 쪽은 ${act} 넣지만, 다른 쪽은 더 먼 길로 돌아서야 이 칸에 도달합니다.`,
    cheaper: (side, act) =>
      `여기서 달라집니다. ${boardWords.ko[side]} 쪽은 다른 쪽보다 적은 비용으로 ${act} 넣습니다.`,
    starts: (side, act) =>
      `여기서 달라집니다. ${boardWords.ko[side]} 쪽은 ${act} 넣고 새로 시작하지만, 다른 쪽은 다른 칸을 거쳐 도달합니다.`,
    again: (side, act) =>
      `여기서 달라집니다. ${boardWords.ko[side]} 쪽은 ${act} 한 번 더 넣습니다.`,
  },
  onItsPath: (side) => `${side ? `${boardWords.ko[side]} 쪽` : "그쪽"} 경로가 이 칸을 지납니다.`,
  inWrong: (sentence) => `(오답 쪽: ${sentence})`,
  inOrder: (letters) =>
    `둘 다 이웃을 ${letters.map((letter) => waysKo[letter]).join(", ")} 순서로 살핍니다.`,

  prints: (output) => `출력 ${output}`,
  queued: "큐에 넣음",
  stops: "종료",
  goesOn: "계속",
};

export const comparisonWords: Translated<typeof en> = { en, ko };

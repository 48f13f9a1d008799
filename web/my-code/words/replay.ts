import type { Translated } from "../../words/language.ts";

const en = {
  legend: { current: "being explored", waiting: "waiting", place: "where it goes wrong" },
  yours: "Your",
  yourProgram: "Your program",
  rightAnswer: "The right answer",
  structure: "Structure on the board",
  layer: "Layer",
  allLayers: "All layers",
  turn: "Turn rows and columns round",
  calls: "Calls under way",
  top: "top",
  variables: "Variables",
  grains: { line: "By line", cell: "By cell" },
  position: (step: string, steps: string, line: number) => `Step ${step} of ${steps}, line ${line}`,
  toPlace: "Go to that step",
  editGrid: "Edit the grid",
  watch: "Watch the replay",
  saveGif: "Save GIF",
  makingGif: (percent: number) => `Making the GIF… ${percent}%`,

  tracing: "Following your program step by step…",
  untraced: "Gridwave could not follow this program step by step, so there is no replay.",
  tooLarge: "This grid is too large to replay.",
  capped: (steps: string) => `The replay holds only the first ${steps} steps. The program ran on.`,
  noPlace:
    "Gridwave could not find the place where it goes wrong. Step through it, and compare the two boards.",
  nothingFound: "Nothing in it is laid out like the grid, so only its lines and variables play.",

  yourVisits: "Your visits to each cell",
  rightVisits: "The right search's visits",
  visits: (size: string, own: string, right: string, ranOn: boolean) =>
    `Visits on this ${size} grid: ${ranOn ? "at least " : ""}${own} by your search, and ${right} by the right one.`,
};

const ko: typeof en = {
  legend: { current: "지금 보는 칸", waiting: "기다리는 칸", place: "어긋나는 칸" },
  yours: "내 코드의",
  yourProgram: "내 코드",
  rightAnswer: "정답",
  structure: "격자에 그릴 변수",
  layer: "층",
  allLayers: "모든 층",
  turn: "행과 열 바꾸기",
  calls: "진행 중인 호출",
  top: "맨 위",
  variables: "변수",
  grains: { line: "한 줄씩", cell: "한 칸씩" },
  position: (step, steps, line) => `${steps}단계 중 ${step}단계, ${line}번 줄`,
  toPlace: "그 단계로 가기",
  editGrid: "격자 고치기",
  watch: "재생 화면 보기",
  saveGif: "GIF 저장",
  makingGif: (percent) => `GIF 만드는 중… ${percent}%`,

  tracing: "코드를 한 줄씩 따라가는 중…",
  untraced: "이 코드는 한 줄씩 따라갈 수 없어서 재생하지 못합니다.",
  tooLarge: "격자가 너무 커서 재생하지 못합니다.",
  capped: (steps) => `처음 ${steps}단계만 재생합니다. 코드는 그 뒤로도 계속 실행됐습니다.`,
  noPlace: "어디서 어긋나는지는 찾지 못했습니다. 한 단계씩 넘기며 두 격자를 비교해 보세요.",
  nothingFound: "격자 모양의 변수를 찾지 못해서 줄과 변수 값만 재생합니다.",

  yourVisits: "내 코드의 칸별 방문 횟수",
  rightVisits: "올바른 탐색의 방문 횟수",
  visits: (size, own, right, ranOn) =>
    `이 ${size} 격자에서 내 코드는 칸을 ${own}번${ranOn ? " 이상" : ""}, 올바른 탐색은 ${right}번 방문합니다.`,
};

export const replayWords: Translated<typeof en> = { en, ko };

import type { Translated } from "./language.ts";

const en = {
  hideAnswer: "Hide the answer",
  fullScreen: "Full screen",
  panes: "Queue and code",
  stopPresenting: "Leave the presentation view",
  print: "Print as a handout",
  leave: "Leave",
};

/** The words of the presentation view, and of the page around an exercise. */
export const classroomWords: Translated<typeof en> = {
  en,
  ko: {
    hideAnswer: "정답 숨기기",
    fullScreen: "전체 화면",
    panes: "큐와 코드",
    stopPresenting: "발표 화면 끝내기",
    print: "문제지로 인쇄",
    leave: "나가기",
  },
};

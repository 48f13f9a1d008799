import { type board as english, number } from "./board.en.ts";

const frontiers = { queue: "큐", stack: "스택", deque: "덱", heap: "힙", calls: "호출 스택" };

export const board: typeof english = {
  topic: {
    path: "최단 경로",
    breaks: "벽 부수기",
    regions: "연결 요소",
    groupings: "연결 요소",
    house: "집터 찾기",
    spread: "여러 시작점",
    escape: "탈출",
    costs: "비용이 있는 길",
    moves: "다른 이동 규칙",
    keys: "열쇠와 레버",
    free: "자유 보드",
  },
  label: (rows, cols) => `${rows}행 ${cols}열 격자. 방향키로 움직이고 스페이스로 칠합니다.`,
  open: "열기",
  allLevels: "모든 수위",
  showAnswer: "정답 보기",
  question: "이 격자의 답은 무엇일까요?",
  reset: "초기화",
  solving: "계산 중…",
  cancel: "취소",
  notDownloaded: "Gridwave의 일부를 내려받지 못했습니다. 연결을 확인하고 새로고침해 주세요.",

  right: "정답",
  wrong: "오답",

  play: "재생",
  pause: "일시 정지",
  step: "단계",
  stepOf: (step, last) => `${number(last)}단계 중 ${number(step)}단계`,
  layerShown: (state) => `${state} 닿은 칸만`,
  frontiers,
  waitingIn: (frontier) => `${frontiers[frontier]}에 있음`,
  noWalkBack: "길이만 출력하면 되는 문제라서 이 코드에는 경로를 되짚는 부분이 없습니다.",
  tooLargeToPlay: "탐색이 너무 커서 재생할 수 없습니다.",
};

import { type board as english, number } from "./board.en.ts";

const joining = (added: number): string =>
  added === 0 ? "새로 넣을 이웃은 없습니다" : `아직 안 가 본 이웃 ${added}칸을 큐에 넣습니다`;

const withBroken = (broken?: number): string =>
  broken === undefined ? "" : broken ? `벽을 ${broken}개 부순 상태로 ` : "벽을 부수지 않은 상태로 ";

export const board: typeof english = {
  topic: { path: "최단 경로", breaks: "벽 부수기", regions: "연결 요소", house: "집터 찾기" },
  label: (rows, cols) => `${rows}행 ${cols}열 격자. 방향키로 움직이고 스페이스로 칠합니다.`,
  open: "열기",
  reset: "초기화",
  solving: "계산 중…",
  cancel: "취소",
  notDownloaded: "Gridwave의 일부를 내려받지 못했습니다. 연결을 확인하고 새로고침해 주세요.",

  right: "정답",
  wrong: "오답",
  visits: (visits, capped) => `방문 ${number(visits)}번${capped ? " 이상" : ""}`,
  together: "여기까지는 실수의 영향이 없습니다.",
  parted: "여기서 갈라집니다.",
  onlyQueues: {
    right: (at) => `여기서 갈라집니다. 정답만 ${at} 칸을 큐에 넣습니다.`,
    wrong: (at) => `여기서 갈라집니다. 오답만 ${at} 칸을 큐에 넣습니다.`,
  },
  harmless: "이 격자에서는 실수가 드러나지 않습니다.",

  play: "재생",
  pause: "일시 정지",
  step: "단계",
  stepOf: (step, last) => `${number(last)}단계 중 ${number(step)}단계`,
  tooLargeToPlay: "탐색이 너무 커서 재생할 수 없습니다.",

  cells: (cells) => `${number(cells)}칸`,
  moves: (moves) => `이동 ${number(moves)}번`,
  regions: (regions) => `영역 ${number(regions)}개`,
  largest: (cells) => `최대 ${number(cells)}칸`,
  total: (total) => `거리 합 ${number(total)}`,
  noPath: "경로 없음",
  noSpot: "집터 없음",
  breaksAt: (at) => `부순 벽 ${at}`,
  breaksWalls: (walls) => `부순 벽 ${number(walls)}개`,
  ties: (spots) => `공동 1위 ${number(spots)}곳`,

  pathFound: (moves) => `이동 ${number(moves)}번 + 시작 칸 1 = **${number(moves + 1)}칸**`,
  movesFound: (moves) => `${number(moves + 1)}칸 − 시작 칸 1 = **이동 ${number(moves)}번**`,
  pathMissed: (reached, farthest) =>
    reached === 0
      ? "시작 칸이 벽이라 탐색을 시작할 수 없습니다."
      : `**${number(reached)}칸**을 방문한 뒤 큐가 비었습니다. 최대 ${number(farthest)}번 이동했지만 도착 칸에는 닿지 못했습니다.`,
  regionsFound: (regions, largest) =>
    regions === 0
      ? "영역이 하나도 없습니다."
      : `영역은 **${number(regions)}개**이고, 가장 큰 영역은 ${number(largest)}칸입니다.`,
  spotMissed: "모든 건물에 닿는 빈 땅이 없습니다.",
  buildAt: (at) => `${at}에 지으면`,

  cellAt: (at, moves, broken) =>
    `**${at}**: ${withBroken(broken)}이동 ${number(moves)}번, ${number(moves + 1)}칸`,
  orSooner: (moves) => `벽을 더 부수면 ${number(moves)}번 만에 도착`,
  thenAgain: (moves, broken) => `${withBroken(broken)}${number(moves)}번 이동해 다시 방문`,
  unreached: (at) => `**${at}**: 갈 수 없는 칸`,
  notYet: (at) => `**${at}**: 아직 닿지 않은 칸`,
  wallAt: (at) => `벽 ${at}`,
  waterAt: (at) => `${at}: 어느 영역에도 속하지 않는 칸`,
  regionAt: (at, name, size) => `${at}: **${name} 영역**, ${number(size)}칸`,
  printedAs: (digit) => `, 출력은 **${digit}**`,
  repeated: "이미 센 영역",
  buildingAt: (at) => `건물 ${at}`,
  obstacleAt: (at) => `장애물 ${at}`,
  landAt: (at) => `빈 땅 ${at}:`,
  cannotReach: (at, building, others) =>
    `빈 땅 ${at}에서는 **${building}** 건물${others ? ` 외 ${number(others)}곳` : ""}에 갈 수 없습니다`,

  startPath: (at) => `**${at}** 칸에서 시작합니다. 큐에 넣고 방문 표시를 합니다.`,
  takePath: (at, added, broken) =>
    `${withBroken(broken)}**${at}** 칸을 꺼냅니다. ${joining(added)}.`,
  takeAgain: (at, added, broken) =>
    `부순 벽 수가 다르면 다른 상태이므로, ${withBroken(broken)}**${at}** 칸을 다시 꺼냅니다. ${joining(added)}.`,
  takeGoal: (at, broken) =>
    `${withBroken(broken)}도착 칸 **${at}**에 왔습니다. 가까운 칸부터 꺼내므로 더 짧은 길은 없습니다.`,
  walkBack: (at) => `시작 칸에 한 걸음 더 가까운 **${at}** 칸으로 되짚어 갑니다.`,
  startRegion: (at, name) =>
    `**${at}** 칸은 아직 영역이 없으므로 여기서 ${name} 영역을 시작합니다.`,
  takeRegion: (at, name, added) => `**${at}** 칸을 ${name} 영역에 더합니다. ${joining(added)}.`,
  startWave: (at, nth, buildings) =>
    `건물 ${buildings}개 중 ${nth}번째인 **${at}**에서 탐색을 시작합니다.`,
  takeBuilding: (at, added) => `**${at}** 건물을 꺼냅니다. ${joining(added)}.`,
  takeLand: (at, moves, total, added) =>
    `**${at}** 칸까지 거리는 ${moves}, 지금까지의 합은 **${total}**입니다. ${joining(added)}.`,
  endWave: (dropped) =>
    dropped === 0
      ? "탐색이 끝났습니다. 남은 후보에 모두 닿았습니다."
      : `탐색이 끝났습니다. 닿지 못한 **${number(dropped)}칸**은 후보에서 빠집니다.`,
};

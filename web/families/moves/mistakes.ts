export const mistakes = {
  "jumps-not-in-visited": {
    code: {
      python: { wrong: "if not seen[y][x]:", right: "if not seen[y][x][jumps]:" },
      cpp: { wrong: "if (seen[y][x]) continue;", right: "if (seen[y][x][jumps]) continue;" },
    },
    en: {
      title: "A visited flag that ignores the jumps",
      wrong:
        "A route that has spent its jumps gets to a cell first and marks it, which shuts out a later route that still has the jump it needs.",
      advice: "Mark visits by cell and by jumps made: visited[row][col][jumps].",
    },
    ko: {
      title: "방문 표시에 점프 횟수가 없음",
      wrong:
        "점프를 써 버린 경로가 먼저 도착해 방문 표시를 해서, 점프를 아껴 둔 경로가 그 칸에 들어가지 못합니다.",
      advice: "점프 횟수까지 넣어 visited[행][열][점프 횟수]로 방문을 표시하세요.",
    },
  },
  "move-left-out": {
    code: {
      python: { wrong: "for d in range(7):", right: "for d in range(8):" },
      cpp: { wrong: "for (int d = 0; d < 7; d++)", right: "for (int d = 0; d < 8; d++)" },
    },
    en: {
      title: "One of the eight moves left out",
      wrong:
        "The last of the eight moves, down and to the right, is never tried, so the search goes a longer way round or finds none.",
      advice: "Check that the table has eight different moves, and that the loop tries them all.",
    },
    ko: {
      title: "여덟 가지 이동 중 하나 누락",
      wrong:
        "여덟 가지 이동 중 마지막인 오른쪽 아래 이동을 시도하지 않아서, 돌아가거나 길을 찾지 못합니다.",
      advice: "방향 배열에 서로 다른 이동이 여덟 개 있는지, 반복문이 끝까지 도는지 확인하세요.",
    },
  },
  "blocked-start": {
    code: {
      python: {
        wrong: "queue.append((0, 0))",
        right: "if grid[0][0] == 0:\n    queue.append((0, 0))",
      },
      cpp: { wrong: "q.push({0, 0});", right: "if (grid[0][0] == 0) q.push({0, 0});" },
    },
    en: {
      title: "A blocked start is not tested",
      wrong:
        "Only neighbours are tested for a wall, so the search sets out even from a start that is one.",
      advice: "Return -1 at once if the start is blocked.",
    },
    ko: {
      title: "시작 칸이 막힌 경우 누락",
      wrong: "벽인지는 이웃 칸을 볼 때만 확인하기 때문에, 시작 칸이 벽이어도 탐색을 시작합니다.",
      advice: "시작 칸이 막혀 있으면 바로 -1을 반환하세요.",
    },
  },
};

// The mistakes that several families share.
export const mistakes = {
  "right-and-down-only": {
    code: {
      python: {
        wrong: "STEPS = [(1, 0), (0, 1)]",
        right: "STEPS = [(-1, 0), (1, 0),\n         (0, -1), (0, 1)]",
      },
      cpp: {
        wrong: "int dr[] = {1, 0};\nint dc[] = {0, 1};",
        right: "int dr[] = {-1, 1, 0, 0};\nint dc[] = {0, 0, -1, 1};",
      },
    },
    en: {
      title: "Only right and down",
      wrong:
        "The search never steps up or left, so it misses any cell that can be reached only by turning back.",
      advice: "Try all four directions from every cell.",
    },
    ko: {
      title: "오른쪽과 아래로만 이동",
      wrong: "위나 왼쪽으로는 가지 않기 때문에, 돌아가야만 닿는 칸을 놓칩니다.",
      advice: "모든 칸에서 상하좌우 네 방향을 다 살피세요.",
    },
  },
  "rows-cols-swapped": {
    code: {
      python: {
        wrong: "if 0 <= y < cols and 0 <= x < rows:",
        right: "if 0 <= y < rows and 0 <= x < cols:",
      },
      cpp: {
        wrong: "if (y >= cols || x >= rows) continue;",
        right: "if (y >= rows || x >= cols) continue;",
      },
    },
    en: {
      title: "Rows and columns swapped",
      wrong:
        "The row is checked against the width and the column against the height, which works only on a square grid.",
      advice:
        "Check the row against the number of rows, and the column against the number of columns.",
    },
    ko: {
      title: "행과 열을 뒤바꿈",
      wrong: "행 번호를 가로 길이와, 열 번호를 세로 길이와 비교해서 정사각형 격자에서만 맞습니다.",
      advice: "행 번호는 행의 수와, 열 번호는 열의 수와 비교하세요.",
    },
  },
  "bfs-per-wall": {
    code: {
      python: {
        wrong: "for wall in walls:\n    search(grid, wall)",
        right: "found = search(grid)  # once",
      },
      cpp: {
        wrong: "for (auto wall : walls)\n  search(grid, wall);",
        right: "found = search(grid);  // once",
      },
    },
    en: {
      title: "One search for each wall",
      wrong:
        "Searching afresh for each wall costs walls × cells, which is far too much on the judge's largest grid.",
      advice:
        "Search once: for a path, make the walls broken part of the state; for regions, label them first and add up their sizes.",
    },
    ko: {
      title: "벽마다 BFS 한 번씩",
      wrong:
        "벽마다 처음부터 다시 탐색하면 벽의 수 × 칸의 수만큼 걸려서 큰 입력에서 시간 초과가 납니다.",
      advice:
        "경로 문제는 부순 벽의 수를 상태에 넣고, 영역 문제는 미리 번호와 크기를 구해 두어 탐색을 한 번으로 끝내세요.",
    },
  },
  "mark-on-pop": {
    code: {
      python: {
        wrong: "r, c = queue.popleft()\nseen[r][c] = True",
        right: "seen[y][x] = True\nqueue.append((y, x))",
      },
      cpp: {
        wrong: "auto [r, c] = q.front();\nseen[r][c] = true;",
        right: "seen[y][x] = true;\nq.push({y, x});",
      },
    },
    en: {
      title: "Marking on the way out of the queue",
      wrong:
        "Until a cell leaves the queue its neighbours keep putting it in again, and the copies multiply at every level.",
      advice: "Mark a cell as you put it in the queue.",
    },
    ko: {
      title: "큐에서 꺼낼 때 방문 표시",
      wrong:
        "칸이 큐에서 나올 때까지 이웃들이 같은 칸을 계속 넣어서, 단계마다 중복이 불어나 시간이나 메모리가 초과됩니다.",
      advice: "큐에 넣는 순간에 방문 표시를 하세요.",
    },
  },
};

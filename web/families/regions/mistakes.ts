export const mistakes = {
  "counted-twice": {
    code: {
      python: {
        wrong: "beside = [label[y][x] for y, x in near]",
        right: "beside = {label[y][x] for y, x in near}",
      },
      cpp: {
        wrong: "vector<int> beside;\nbeside.push_back(label[y][x]);",
        right: "set<int> beside;\nbeside.insert(label[y][x]);",
      },
    },
    en: {
      title: "One region counted twice",
      wrong: "A region that touches a wall on more than one side is added once for each side.",
      advice: "Collect the neighbours' region numbers in a set, and add each region once.",
    },
    ko: {
      title: "같은 영역을 두 번 더하기",
      wrong: "한 영역이 벽의 여러 면에 닿아 있으면 닿은 면마다 그 크기를 또 더합니다.",
      advice: "이웃한 영역의 번호를 집합에 모은 뒤 영역마다 한 번씩만 더하세요.",
    },
  },
  "same-size-merged": {
    code: {
      python: { wrong: "beside.add(sizes[label[y][x]])", right: "beside.add(label[y][x])" },
      cpp: { wrong: "beside.insert(sizes[label[y][x]]);", right: "beside.insert(label[y][x]);" },
    },
    en: {
      title: "Regions told apart by size",
      wrong: "Repeats are dropped by size, so two different regions of the same size count as one.",
      advice: "Give each region a number, and drop repeats by that number.",
    },
    ko: {
      title: "영역을 크기로 구별",
      wrong: "중복을 크기로 걸러 내기 때문에, 크기가 같은 서로 다른 영역이 하나로 계산됩니다.",
      advice: "영역마다 번호를 붙이고 그 번호로 중복을 거르세요.",
    },
  },
  "wall-not-counted": {
    code: {
      python: {
        wrong: "sum(sizes[i] for i in beside)",
        right: "1 + sum(sizes[i] for i in beside)",
      },
      cpp: { wrong: "int reach = 0;", right: "int reach = 1;" },
    },
    en: {
      title: "The opened cell left out",
      wrong:
        "The regions around the cell are added up, but the cell that joins them is not counted.",
      advice: "Start the sum at 1.",
    },
    ko: {
      title: "새로 뚫은 칸을 빼먹음",
      wrong: "주변 영역의 크기만 더하고, 그 영역들을 이어 주는 칸 자신은 세지 않았습니다.",
      advice: "합을 1에서 시작하세요.",
    },
  },
  "no-mod": {
    code: {
      python: { wrong: "digits[r][c] = reach(r, c)", right: "digits[r][c] = reach(r, c) % 10" },
      cpp: { wrong: "digits[r][c] = reach(r, c);", right: "digits[r][c] = reach(r, c) % 10;" },
    },
    en: {
      title: "No mod 10",
      wrong: "A count of 10 or more is printed in full, which pushes the rest of its row along.",
      advice: "Print each count mod 10.",
    },
    ko: {
      title: "10으로 나눈 나머지를 빼먹음",
      wrong: "10 이상인 값을 그대로 출력해서 그 줄의 나머지 숫자가 뒤로 밀립니다.",
      advice: "각 값을 10으로 나눈 나머지를 출력하세요.",
    },
  },
  "mod-in-place": {
    code: {
      python: { wrong: "grid[r][c] = reach(r, c) % 10", right: "digits[r][c] = reach(r, c) % 10" },
      cpp: { wrong: "grid[r][c] = reach(r, c) % 10;", right: "digits[r][c] = reach(r, c) % 10;" },
    },
    en: {
      title: "Mod 10 in the map itself",
      wrong:
        "A wall whose running sum comes to 10 is stored as 0, and the next flood takes it for floor.",
      advice: "Keep the sums in an array of their own, and take mod 10 only when you print.",
    },
    ko: {
      title: "지도에 나머지를 바로 덮어쓰기",
      wrong: "합이 10이 된 벽이 0으로 저장되어, 다음 탐색이 그 벽을 빈칸으로 착각합니다.",
      advice: "합은 별도의 배열에 두고, 나머지는 출력할 때만 구하세요.",
    },
  },
  "all-land": {
    code: {
      python: { wrong: "best = 0", right: "best = max(sizes, default=0)" },
      cpp: {
        wrong: "int best = 0;",
        right: "int best = 0;\nfor (int size : sizes)\n  best = max(best, size);",
      },
    },
    en: {
      title: "No water to fill",
      wrong: "The answer is the best over the cells of water, so a grid that is all land gives 0.",
      advice: "Start the best from the largest island that is already there.",
    },
    ko: {
      title: "바꿀 0이 없는 경우 누락",
      wrong: "0인 칸에서만 답을 갱신하기 때문에, 전부 땅인 격자에서는 0이 나옵니다.",
      advice: "답의 초깃값을 이미 있는 가장 큰 섬의 크기로 두세요.",
    },
  },
  "sizes-unsorted": {
    code: {
      python: { wrong: "for size in sizes:", right: "for size in sorted(sizes):" },
      cpp: {
        wrong: "for (int size : sizes)",
        right: "sort(sizes.begin(), sizes.end());\nfor (int size : sizes)",
      },
    },
    en: {
      title: "Sizes left unsorted",
      wrong:
        "The sizes are printed in the order in which the regions were found, and the judge wants them rising.",
      advice: "Sort the sizes, as numbers, before you print them.",
    },
    ko: {
      title: "크기를 정렬하지 않음",
      wrong: "영역을 찾은 순서대로 크기를 출력했지만, 문제는 오름차순을 요구합니다.",
      advice: "출력하기 전에 크기를 숫자 기준 오름차순으로 정렬하세요.",
    },
  },
  "xy-swapped": {
    code: {
      python: { wrong: "cabbage[x][y] = True", right: "cabbage[y][x] = True" },
      cpp: { wrong: "cabbage[x][y] = true;", right: "cabbage[y][x] = true;" },
    },
    en: {
      title: "x y read as row and column",
      wrong:
        "x is taken for the row, so the field is mirrored, and a cabbage that then falls outside it is never counted.",
      advice: "x is the column and y is the row: write field[y][x].",
    },
    ko: {
      title: "x y를 행, 열로 읽음",
      wrong: "x를 행으로 읽어서 밭이 뒤집히고, 그 바람에 밭을 벗어난 배추는 세지 못합니다.",
      advice: "x가 열이고 y가 행입니다. field[y][x]로 쓰세요.",
    },
  },
  "largest-of-none": {
    code: {
      python: { wrong: "largest = -1", right: "largest = 0" },
      cpp: { wrong: "int largest = -1;", right: "int largest = 0;" },
    },
    en: {
      title: "The largest of no regions",
      wrong:
        "With no region the largest is never updated, so its first value is printed in place of 0.",
      advice: "Start the largest at 0. For a list in Python, use max(sizes, default=0).",
    },
    ko: {
      title: "영역이 없을 때의 최댓값",
      wrong: "영역이 하나도 없으면 최댓값이 갱신되지 않아서, 0 대신 초깃값이 출력됩니다.",
      advice: "최댓값의 초깃값을 0으로 두세요. 파이썬 리스트라면 max(sizes, default=0)을 쓰세요.",
    },
  },
  "start-not-marked": {
    code: {
      python: {
        wrong: "queue = deque([(r, c)])",
        right: "seen[r][c] = True\nqueue = deque([(r, c)])",
      },
      cpp: { wrong: "q.push({r, c});", right: "seen[r][c] = true;\nq.push({r, c});" },
    },
    en: {
      title: "The first cell left unmarked",
      wrong:
        "A region's first cell joins the queue without a mark, so it looks unvisited to its neighbours and the sizes come out wrong.",
      advice: "Mark the first cell as you put it in the queue, like every other.",
    },
    ko: {
      title: "첫 칸에 방문 표시를 안 함",
      wrong:
        "영역의 첫 칸을 표시 없이 큐에 넣어서, 이웃 칸에서는 방문하지 않은 칸으로 보이고 크기가 어긋납니다.",
      advice: "첫 칸도 다른 칸처럼 큐에 넣을 때 방문 표시를 하세요.",
    },
  },
  "duplicates-in-queue": {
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
      title: "One cell counted twice",
      wrong:
        "A cell is marked only when it leaves the queue, so two neighbours can both put it in, and each copy adds to the size.",
      advice: "Mark a cell as you put it in the queue.",
    },
    ko: {
      title: "같은 칸을 두 번 세기",
      wrong:
        "큐에서 꺼낼 때 방문 표시를 하면 두 이웃이 같은 칸을 각각 넣을 수 있고, 들어간 횟수만큼 크기가 늘어납니다.",
      advice: "큐에 넣는 순간에 방문 표시를 하세요.",
    },
  },
};

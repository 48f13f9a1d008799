export const regions = {
  "counted-twice": {
    en: {
      title: "One region counted twice",
      wrong: "A region that touches a wall on more than one side is added once for each side.",
      mend: "Collect the neighbours' region numbers in a set, and add each region once.",
    },
    ko: {
      title: "같은 영역을 두 번 더하기",
      wrong: "한 영역이 벽의 여러 면에 닿아 있으면 닿은 면마다 그 크기를 또 더합니다.",
      mend: "이웃한 영역의 번호를 집합에 모은 뒤 영역마다 한 번씩만 더하세요.",
    },
  },
  "same-size-merged": {
    en: {
      title: "Regions told apart by size",
      wrong: "Repeats are dropped by size, so two different regions of the same size count as one.",
      mend: "Give each region a number, and drop repeats by that number.",
    },
    ko: {
      title: "영역을 크기로 구별",
      wrong: "중복을 크기로 걸러 내기 때문에, 크기가 같은 서로 다른 영역이 하나로 계산됩니다.",
      mend: "영역마다 번호를 붙이고 그 번호로 중복을 거르세요.",
    },
  },
  "wall-not-counted": {
    en: {
      title: "The opened cell left out",
      wrong:
        "The regions around the cell are added up, but the cell that joins them is not counted.",
      mend: "Start the sum at 1.",
    },
    ko: {
      title: "새로 뚫은 칸을 빼먹음",
      wrong: "주변 영역의 크기만 더하고, 그 영역들을 이어 주는 칸 자신은 세지 않았습니다.",
      mend: "합을 1에서 시작하세요.",
    },
  },
  "no-mod": {
    en: {
      title: "No mod 10",
      wrong: "A count of 10 or more is printed in full, which pushes the rest of its row along.",
      mend: "Print each count mod 10.",
    },
    ko: {
      title: "10으로 나눈 나머지를 빼먹음",
      wrong: "10 이상인 값을 그대로 출력해서 그 줄의 나머지 숫자가 뒤로 밀립니다.",
      mend: "각 값을 10으로 나눈 나머지를 출력하세요.",
    },
  },
  "mod-in-place": {
    en: {
      title: "Mod 10 in the map itself",
      wrong:
        "A wall whose running sum comes to 10 is stored as 0, and the next flood takes it for floor.",
      mend: "Keep the sums in an array of their own, and take mod 10 only when you print.",
    },
    ko: {
      title: "지도에 나머지를 바로 덮어쓰기",
      wrong: "합이 10이 된 벽이 0으로 저장되어, 다음 탐색이 그 벽을 빈칸으로 착각합니다.",
      mend: "합은 별도의 배열에 두고, 나머지는 출력할 때만 구하세요.",
    },
  },
  "all-land": {
    en: {
      title: "No water to fill",
      wrong: "The answer is the best over the cells of water, so a grid that is all land gives 0.",
      mend: "Start the best from the largest island that is already there.",
    },
    ko: {
      title: "바꿀 0이 없는 경우 누락",
      wrong: "0인 칸에서만 답을 갱신하기 때문에, 전부 땅인 격자에서는 0이 나옵니다.",
      mend: "답의 초깃값을 이미 있는 가장 큰 섬의 크기로 두세요.",
    },
  },
  "sizes-unsorted": {
    en: {
      title: "Sizes left unsorted",
      wrong:
        "The sizes are printed in the order in which the regions were found, and the judge wants them rising.",
      mend: "Sort the sizes, as numbers, before you print them.",
    },
    ko: {
      title: "크기를 정렬하지 않음",
      wrong: "영역을 찾은 순서대로 크기를 출력했지만, 문제는 오름차순을 요구합니다.",
      mend: "출력하기 전에 크기를 숫자 기준 오름차순으로 정렬하세요.",
    },
  },
  "diagonal-neighbours": {
    en: {
      title: "Diagonals taken as neighbours",
      wrong:
        "The search looks in eight directions, so cells that meet only at a corner count as joined.",
      mend: "Step only up, down, left and right.",
    },
    ko: {
      title: "대각선도 이웃으로 취급",
      wrong: "여덟 방향을 살피기 때문에 꼭짓점만 맞닿은 칸도 이어진 것으로 봅니다.",
      mend: "상하좌우 네 방향으로만 이동하세요.",
    },
  },
  "start-not-marked": {
    en: {
      title: "The first cell left unmarked",
      wrong:
        "A region's first cell joins the queue without a mark, so it looks unvisited to its neighbours and the sizes come out wrong.",
      mend: "Mark the first cell as you put it in the queue, like every other.",
    },
    ko: {
      title: "첫 칸에 방문 표시를 안 함",
      wrong:
        "영역의 첫 칸을 표시 없이 큐에 넣어서, 이웃 칸에서는 방문하지 않은 칸으로 보이고 크기가 어긋납니다.",
      mend: "첫 칸도 다른 칸처럼 큐에 넣을 때 방문 표시를 하세요.",
    },
  },
  "duplicates-in-queue": {
    en: {
      title: "One cell counted twice",
      wrong:
        "A cell is marked only when it leaves the queue, so two neighbours can both put it in, and each copy adds to the size.",
      mend: "Mark a cell as you put it in the queue.",
    },
    ko: {
      title: "같은 칸을 두 번 세기",
      wrong:
        "큐에서 꺼낼 때 방문 표시를 하면 두 이웃이 같은 칸을 각각 넣을 수 있고, 들어간 횟수만큼 크기가 늘어납니다.",
      mend: "큐에 넣는 순간에 방문 표시를 하세요.",
    },
  },
};

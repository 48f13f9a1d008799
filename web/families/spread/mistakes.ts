export const mistakes = {
  "first-source-only": {
    code: {
      python: { wrong: "queue = deque([sources[0]])", right: "queue = deque(sources)" },
      cpp: { wrong: "q.push(sources[0]);", right: "for (auto at : sources) q.push(at);" },
    },
    en: {
      title: "Starting from the first source only",
      wrong:
        "Only the first source joins the queue, so cells near the others are reached late, or never.",
      advice: "Put every source in the queue before you take any out.",
    },
    ko: {
      title: "첫 번째 시작 칸에서만 탐색",
      wrong: "시작 칸을 하나만 큐에 넣어서, 다른 시작 칸 근처에는 늦게 닿거나 아예 닿지 못합니다.",
      advice: "하나라도 꺼내기 전에 시작 칸을 모두 큐에 넣으세요.",
    },
  },
  "first-day-counted": {
    code: {
      python: { wrong: "answer = levels", right: "answer = max(levels - 1, 0)" },
      cpp: { wrong: "answer = levels;", right: "answer = max(levels - 1, 0);" },
    },
    en: {
      title: "Counting the sources as a level",
      wrong:
        "The program counts the levels of the queue, but the first level is the sources, which are there before any time has passed.",
      advice: "Give the sources the time 0, and print the greatest time.",
    },
    ko: {
      title: "처음 상태까지 한 단계로 세기",
      wrong:
        "큐를 비운 단계 수를 그대로 답으로 냈는데, 첫 단계인 시작 칸들은 시간이 흐르기 전부터 있던 것입니다.",
      advice: "시작 칸의 시각을 0으로 두고, 가장 늦은 시각을 출력하세요.",
    },
  },
  "missed-ignored": {
    code: {
      python: { wrong: "answer = last", right: "answer = -1 if left > 0 else last" },
      cpp: { wrong: "answer = last;", right: "answer = left > 0 ? -1 : last;" },
    },
    en: {
      title: "No look at what is left",
      wrong:
        "The queue runs out while a cell is still cut off from every source, and the program prints its time all the same.",
      advice:
        "After the search, look for a cell that was never reached, and print -1 if there is one.",
    },
    ko: {
      title: "남은 칸을 확인하지 않음",
      wrong:
        "어느 시작 칸에서도 닿지 못한 칸이 남았는데, 큐가 비자 그때까지 걸린 시간을 그대로 출력합니다.",
      advice: "탐색이 끝나면 닿지 못한 칸이 있는지 확인하고, 있으면 -1을 출력하세요.",
    },
  },
  "bfs-per-source": {
    code: {
      python: {
        wrong: "for source in sources:\n    search([source])",
        right: "search(sources)  # once",
      },
      cpp: {
        wrong: "for (auto source : sources)\n  search({source});",
        right: "search(sources);  // once",
      },
    },
    en: {
      title: "One search for each source",
      wrong:
        "Searching afresh from each source costs sources × cells, which is far too much on a large grid.",
      advice:
        "Put all the sources in one queue: the first wave to reach a cell is from the nearest.",
    },
    ko: {
      title: "시작 칸마다 BFS 한 번씩",
      wrong:
        "시작 칸마다 처음부터 다시 탐색하면 시작 칸의 수 × 칸의 수만큼 걸려서 큰 격자에서는 너무 느립니다.",
      advice:
        "시작 칸을 모두 큐 하나에 넣으세요. 어느 칸이든 가장 가까운 시작 칸에서 먼저 닿습니다.",
    },
  },
};

import { type ProblemWords, sample } from "../common/problems.ts";

/** Shortest paths that may break walls. */
export const breakingWords = {
  "boj-2206": {
    rule: {
      en: "Walk from the top left to the bottom right through as few cells as you can. You may break one wall on the way.",
      ko: "왼쪽 위에서 오른쪽 아래까지 가장 적은 칸을 지나서 갑니다. 가는 길에 벽을 하나까지 부술 수 있습니다.",
    },
    examples: [
      {
        name: { en: "Save the break", ko: "아껴 두기" },
        point: {
          en: "The early shortcuts are traps: the break is needed for a later wall.",
          ko: "초반의 지름길은 함정입니다. 부술 기회는 뒤에 나오는 벽에 써야 합니다.",
        },
        grid: "0001000001000/1101011101010/0001010001000/0101010111010/0100010100010/0101110101111/0101010100000/0101010111110/0001000000010",
      },
      {
        name: { en: "No need", ko: "안 부숴도 될 때" },
        point: {
          en: "Breaking is allowed, not required: here no break makes the path shorter.",
          ko: "꼭 부숴야 하는 것은 아닙니다. 여기서는 부숴도 길이 짧아지지 않습니다.",
        },
        grid: "0001000/0100010/0111000/0001110/0100000",
      },
      sample(1, "0100/1110/1000/0000/0111/0000", {
        en: "Only a break next to the start leads anywhere.",
        ko: "시작 칸 바로 옆의 벽을 부숴야만 길이 열립니다.",
      }),
      sample(2, "0111/1111/1111/1110", {
        en: "One break is not enough, so the answer is -1.",
        ko: "벽 하나로는 모자라서 답은 -1입니다.",
      }),
    ],
  },
  "boj-14442": {
    rule: {
      en: "Walk from the top left to the bottom right through as few cells as you can, breaking at most K walls.",
      ko: "벽을 K개까지 부수면서, 왼쪽 위에서 오른쪽 아래까지 가장 적은 칸을 지나서 갑니다.",
    },
    examples: [
      {
        name: { en: "Each break helps", ko: "부술수록 짧게" },
        point: {
          en: "With K from 0 to 3, the path takes 45, 29, 25 and 21 cells.",
          ko: "K가 0부터 3까지 늘면 경로가 45, 29, 25, 21칸으로 줄어듭니다.",
        },
        grid: "0100010000000/0101010101110/0101000101000/0111011101011/0001010001000/1101010111010/0001010100010/0111110101010/0000000101000",
        breaks: 2,
      },
      {
        name: { en: "Thick wall", ko: "두꺼운 벽" },
        point: {
          en: "The last wall takes both breaks, so none can go on a shortcut.",
          ko: "마지막 벽에 두 번을 다 써야 해서 지름길에는 쓸 수 없습니다.",
        },
        grid: "00000111/11110111/00000111/01111111/00000110",
        breaks: 2,
      },
      sample(
        1,
        "0100/1110/1000/0000/0111/0000",
        { en: "With K = 1 this is BOJ 2206.", ko: "K가 1이면 2206번과 같은 문제입니다." },
        1,
      ),
      sample(
        2,
        "0100/1110/1000/0000/0111/0000",
        {
          en: "A second break cuts 15 cells to 9.",
          ko: "하나를 더 부수면 15칸이 9칸으로 줄어듭니다.",
        },
        2,
      ),
    ],
  },
  "leetcode-1293": {
    rule: {
      en: "Reach the bottom right from the top left in the fewest moves, removing at most k obstacles. It counts moves, not cells.",
      ko: "장애물을 k개까지 없애면서 왼쪽 위에서 오른쪽 아래까지 갑니다. 칸 수가 아니라 최소 이동 횟수를 구합니다.",
    },
    examples: [
      {
        name: { en: "Which two?", ko: "어느 두 개?" },
        point: {
          en: "Going straight takes three removals; with two, the search picks the best pair.",
          ko: "곧장 가려면 세 개를 없애야 하므로, 두 개로 가장 이득인 곳을 찾습니다.",
        },
        grid: "0001000100000/1101010101110/0000010101000/0111110101011/0000000101000/0111111101110/0100010001000/0101011111010/0001000000010",
        breaks: 2,
      },
      {
        name: { en: "Plenty of k", ko: "넉넉한 k" },
        point: {
          en: "With k this large, the answer is simply rows + columns - 2.",
          ko: "k가 이만큼 크면 답은 그냥 행 수 + 열 수 - 2입니다.",
        },
        grid: "01101/11011/10111/11110",
        breaks: 20,
      },
      sample(
        1,
        "000/110/000/011/000",
        {
          en: "One removal cuts 10 moves to 6.",
          ko: "하나를 없애면 이동이 10번에서 6번으로 줄어듭니다.",
        },
        1,
      ),
      sample(
        2,
        "011/111/100",
        {
          en: "Every way needs two removals, so the answer is -1.",
          ko: "어느 길이든 두 개는 없애야 해서 답은 -1입니다.",
        },
        1,
      ),
    ],
  },
} satisfies Record<string, ProblemWords>;

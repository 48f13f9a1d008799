import { type ProblemWords, sample } from "../common/problems.ts";

/** Regions that opening one wall would join. */
export const joiningWords = {
  "boj-16946": {
    rule: {
      en: "For each wall, count the cells that you could reach from it if it alone were broken, itself included. Print that mod 10, and 0 for open cells.",
      ko: "벽마다 그 벽 하나만 부쉈을 때 거기서 갈 수 있는 칸의 수를 자신까지 포함해 셉니다. 벽에는 그 수를 10으로 나눈 나머지를, 빈칸에는 0을 출력합니다.",
    },
    examples: [
      {
        name: { en: "Count it once", ko: "한 번만 세기" },
        point: {
          en: "A wall can touch one region on several sides, and counts it only once.",
          ko: "벽이 같은 영역과 여러 면에서 닿아도 그 영역은 한 번만 셉니다.",
        },
        grid: "0000100010000/0100100010110/0001000100010/0010111011100/1101000001011/0001001000000/0001001001000/0011111110011/0001000001000",
      },
      {
        name: { en: "Ten is 0", ko: "10은 0" },
        point: {
          en: "The middle wall reaches 10 cells, so it prints 0 like an open cell.",
          ko: "가운데 벽은 10칸에 닿으므로 빈칸처럼 0이 출력됩니다.",
        },
        grid: "00111/00100/01100",
      },
      sample(1, "101/010/101", {
        en: "The centre joins four regions of one cell each.",
        ko: "가운데 벽은 한 칸짜리 영역 네 개를 잇습니다.",
      }),
      sample(2, "11001/00111/01010/10101", {
        en: "Each region is measured once, and every wall beside it reuses the size.",
        ko: "영역의 크기는 한 번만 재고, 맞닿은 벽들이 그 값을 함께 씁니다.",
      }),
    ],
  },
  "leetcode-827": {
    rule: {
      en: "Turn at most one water cell into land. Find the size of the largest island that you can get.",
      ko: "물 한 칸까지 땅으로 바꿀 수 있습니다. 이렇게 만들 수 있는 가장 큰 섬의 넓이를 구합니다.",
    },
    examples: [
      {
        name: { en: "Best bridge", ko: "다리 놓을 곳" },
        point: {
          en: "Joining three small islands beats adding to the largest.",
          ko: "가장 큰 섬을 넓히는 것보다 작은 섬 세 개를 잇는 편이 낫습니다.",
        },
        grid: "111100011/111100011/111000000/100001100/000001110/001101000/011110111/001100011/100000110",
      },
      {
        name: { en: "Lake", ko: "호수" },
        point: {
          en: "The lake touches one island on four sides, which counts once.",
          ko: "호수는 같은 섬과 네 면에서 닿지만, 그 섬은 한 번만 셉니다.",
        },
        grid: "00000/01110/01010/01110/00000",
      },
      sample(1, "10/01", {
        en: "One cell joins two islands: 1 + 1 + 1.",
        ko: "한 칸이 두 섬을 이어 1 + 1 + 1이 됩니다.",
      }),
      sample(3, "11/11", {
        en: "With no water to fill, the answer is the whole grid.",
        ko: "메울 물이 없으면 격자 전체가 답입니다.",
      }),
    ],
  },
} satisfies Record<string, ProblemWords>;

import { type FamilyWords, sample } from "../common/problems.ts";
import { joiningWords } from "./joining-problems.ts";
import { patchesWords } from "./patches-problems.ts";

/** Counting and measuring connected regions. */
export const words: FamilyWords<"regions"> = {
  ...joiningWords,
  ...patchesWords,
  "boj-2667": {
    rule: {
      en: "Houses that share a side form an estate. Print how many estates there are, then their sizes in rising order.",
      ko: "상하좌우로 붙어 있는 집들이 한 단지입니다. 단지의 수를 출력하고, 단지마다 집의 수를 오름차순으로 출력합니다.",
    },
    examples: [
      {
        name: { en: "Sort the sizes", ko: "크기순 정렬" },
        point: {
          en: "The estates are not found in order of size, so the sizes need sorting.",
          ko: "단지를 크기순으로 찾는 것이 아니므로 따로 정렬해야 합니다.",
        },
        grid: "111101100/100101101/111100001/000001011/011011000/011011101/010001001/000100011/110110111",
      },
      {
        name: { en: "Corners only", ko: "대각선" },
        point: {
          en: "Houses that meet only at a corner are separate estates.",
          ko: "대각선으로만 닿은 집은 서로 다른 단지입니다.",
        },
        grid: "11000/11000/00100/00011/00011",
      },
      sample(1, "0110100/0110101/1110101/0000111/0100000/0111110/0111000", {
        en: "Three estates, of 7, 8 and 9 houses.",
        ko: "집이 7, 8, 9채인 단지 세 개입니다.",
      }),
    ],
  },
  "leetcode-200": {
    rule: {
      en: "Land cells that share a side form an island. Count the islands.",
      ko: "상하좌우로 이어진 땅이 섬 하나입니다. 섬이 몇 개인지 셉니다.",
    },
    examples: [
      {
        name: { en: "Archipelago", ko: "다도해" },
        point: {
          en: "Each flood takes one whole island, even one in another's lake.",
          ko: "탐색 한 번이 섬 하나를 다 채웁니다. 호수 안의 섬도 따로 셉니다.",
        },
        grid: "1100011111001/1110110001001/0100100101000/0000110001011/0110011111011/1111000000001/0110011001100/0000111101110/1100011000110",
      },
      {
        name: { en: "U shape", ko: "U자 섬" },
        point: {
          en: "The two arms look apart until the last row joins them.",
          ko: "따로인 것 같던 두 줄기가 마지막 행에서 하나로 이어집니다.",
        },
        grid: "11011/10001/10001/11111",
      },
      sample(1, "11110/11010/11000/00000", {
        en: "All the land is one island.",
        ko: "땅이 모두 이어져 섬은 하나입니다.",
      }),
      sample(2, "11000/11000/00100/00011", {
        en: "Corners do not join, so there are three islands.",
        ko: "대각선은 이어지지 않으므로 섬은 세 개입니다.",
      }),
    ],
  },
  "leetcode-695": {
    rule: {
      en: "Land cells that share a side form an island. Find the size of the largest, or 0 if there is no land.",
      ko: "상하좌우로 이어진 땅이 섬 하나입니다. 가장 큰 섬의 넓이를 구하고, 땅이 없으면 0입니다.",
    },
    examples: [
      {
        name: { en: "Thin but large", ko: "가늘고 긴 섬" },
        point: {
          en: "The thin, winding island has more cells than the stout one.",
          ko: "가늘고 구불구불한 섬이 뭉툭한 섬보다 더 넓습니다.",
        },
        grid: "0110001111100/1111001000101/1111001011101/0110001010000/0000111010110/1100100010110/1000101110000/0010100000111/0110111100011",
      },
      sample(
        1,
        "0010000100000/0000000111000/0110100000000/0100110010100/0100110011100/0000000000100/0000000111000/0000000110000",
        {
          en: "Two islands meet at a corner, and so stay apart: 6, not 11.",
          ko: "대각선으로만 닿은 두 섬은 따로 세므로 11이 아니라 6입니다.",
        },
      ),
      sample(2, "00000000", {
        en: "With no land, the answer is 0.",
        ko: "땅이 없으면 답은 0입니다.",
      }),
    ],
  },
  "cses-1192": {
    rule: {
      en: "Floor cells that share a side form a room. Count the rooms.",
      ko: "상하좌우로 이어진 바닥이 방 하나입니다. 방이 몇 개인지 셉니다.",
    },
    examples: [
      {
        name: { en: "Floor plan", ko: "평면도" },
        point: {
          en: "A gap in a wall makes two rooms into one.",
          ko: "벽에 틈이 하나만 있어도 두 방은 하나가 됩니다.",
        },
        grid: "...#.....#.../...#.....#.../.........#.../####.....####/...#######.../...#...#...../...#...#.#.../##.#...#.####/...#...#.#...",
      },
      {
        name: { en: "Chessboard", ko: "체스판" },
        point: {
          en: "No two floor cells share a side, so each is a room.",
          ko: "변을 맞댄 바닥이 없어 한 칸 한 칸이 모두 방입니다.",
        },
        grid: ".#.#./#.#.#/.#.#./#.#.#",
      },
      sample(1, "########/#..#...#/####.#.#/#..#...#/########", {
        en: "Two small rooms, and one that runs round a wall.",
        ko: "작은 방 두 개와 벽을 둘러싼 방 하나입니다.",
      }),
    ],
  },
};

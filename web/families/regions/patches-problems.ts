import { type ProblemWords, sample } from "../common/problems.ts";

/** Regions again, where the input or the neighbours hold a trap. */
export const patchesWords = {
  "boj-1012": {
    rule: {
      en: "Cabbages that share a side form a patch, which needs one worm. Count the worms. Each cabbage is given as x y: its column, then its row.",
      ko: "상하좌우로 이어진 배추 무리마다 지렁이가 한 마리 필요합니다. 모두 몇 마리인지 셉니다. 배추의 위치 x y는 열, 행 순서입니다.",
    },
    examples: [
      {
        name: { en: "A wide field", ko: "가로로 긴 밭" },
        point: {
          en: "x runs to 12 and y only to 8, so field[x][y] would run off the rows.",
          ko: "x는 12까지, y는 8까지이므로 field[x][y]로 쓰면 행의 범위를 벗어납니다.",
        },
        grid: "1100011100110/1100010100110/0001010100000/0011011101110/0000000001000/1110011001011/0010011000011/0011000110000/1000001110011",
      },
      sample(
        1,
        "1100000000/0100000000/0000100000/0000100000/0011000111/0000100111/0000000111/0000000000",
        {
          en: "Two cases. The second must not see the cabbages of the first.",
          ko: "테스트 케이스가 두 개입니다. 첫 번째 밭의 배추가 두 번째 밭에 남으면 안 됩니다.",
        },
      ),
      sample(2, "00001/00000/11111", {
        en: "5 3 means five columns and three rows.",
        ko: "5 3은 가로 5칸, 세로 3칸이라는 뜻입니다.",
      }),
    ],
  },
  "boj-1926": {
    rule: {
      en: "Painted cells that share a side form a picture. Print how many pictures there are, then the area of the largest, or 0 if there is none.",
      ko: "상하좌우로 이어진 칠한 칸이 그림 하나입니다. 그림의 개수와 가장 넓은 그림의 넓이를 출력하고, 그림이 없으면 넓이는 0입니다.",
    },
    examples: [
      {
        name: { en: "Sketchbook", ko: "스케치북" },
        point: {
          en: "The ring's strokes meet only at corners, so it is four pictures.",
          ko: "고리의 네 획은 대각선으로만 닿아 있어 그림 네 개로 셉니다.",
        },
        grid: "0111000011100/1111100100010/1111100100010/0111000100010/0010000011100/0010011000000/0000111100101/1100111100111/1100011000010",
      },
      {
        name: { en: "Blank paper", ko: "빈 도화지" },
        point: {
          en: "With no picture both lines are 0, and max of an empty list fails.",
          ko: "그림이 없으면 두 줄 모두 0입니다. 빈 리스트의 max는 오류가 납니다.",
        },
        grid: "0000/0000/0000",
      },
      sample(1, "11011/01100/00000/10111/00111/00111", {
        en: "Four pictures, of which the largest has 9 cells.",
        ko: "그림은 네 개이고, 가장 넓은 그림은 9칸입니다.",
      }),
    ],
  },
  "boj-4963": {
    rule: {
      en: "Land cells that share a side or a corner form an island. Count the islands. The width comes before the height.",
      ko: "가로, 세로, 대각선으로 이어진 땅이 섬 하나입니다. 섬이 몇 개인지 셉니다. 입력은 너비, 높이 순서입니다.",
    },
    examples: [
      {
        name: { en: "Stepping stones", ko: "징검다리" },
        point: {
          en: "Corners join these into 7 islands. By their sides alone they would be 22.",
          ko: "대각선으로 이어져 섬은 7개입니다. 상하좌우만 보면 22개가 됩니다.",
        },
        grid: "1100001000011/0010010100011/0001100010000/0000000100110/1100011001001/1100100001001/0001000100110/0100001110000/1010000100011",
      },
      {
        name: { en: "Chessboard", ko: "체스판" },
        point: {
          en: "No two cells of land share a side, and yet they are one island.",
          ko: "변을 맞댄 땅이 하나도 없지만 모두 섬 하나입니다.",
        },
        grid: "10101/01010/10101/01010",
      },
      sample(1, "0", {
        en: "Six cases, and then 0 0 ends the input.",
        ko: "테스트 케이스 여섯 개가 이어지고, 0 0에서 입력이 끝납니다.",
      }),
    ],
  },
} satisfies Record<string, ProblemWords>;

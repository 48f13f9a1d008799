import { type FamilyWords, sample } from "../common/problems.ts";
import { breakingWords } from "./breaking-problems.ts";

/** Shortest paths. Those that may break walls have a file of their own. */
export const words: FamilyWords<"path"> = {
  ...breakingWords,
  "programmers-1844": {
    rule: {
      en: "Walk from the top left to the bottom right through as few cells as you can, counting both ends. With no way through, the answer is -1.",
      ko: "왼쪽 위에서 오른쪽 아래까지 가장 적은 칸을 지나서 갑니다. 시작 칸과 도착 칸도 세고, 길이 없으면 -1입니다.",
    },
    examples: [
      {
        name: { en: "Long way round", ko: "돌아가는 길" },
        point: {
          en: "The shortest path has to go up and left, away from the goal.",
          ko: "최단 경로라도 위나 왼쪽으로, 도착 칸에서 멀어져야 할 때가 있습니다.",
        },
        grid: "1110111011111/0010101010001/1110101110111/1000100000100/1111101110111/1000101010001/1011101011111/1010001000101/1111111110111",
      },
      {
        name: { en: "Open field", ko: "빈 들판" },
        point: {
          en: "With no walls the wave spreads in diagonals, and many paths tie.",
          ko: "벽이 없으면 탐색이 대각선 모양으로 퍼지고, 최단 경로도 여러 개입니다.",
        },
        grid: "1111111/1111111/1111111/1111111/1111111",
      },
      sample(1, "10111/10101/10111/11101/00001", {
        en: "The path has 11 cells, which is 10 moves.",
        ko: "지나는 칸은 11개, 이동은 10번입니다.",
      }),
      sample(2, "10111/10101/10111/11100/00001", {
        en: "The goal is walled in, so the queue runs dry.",
        ko: "도착 칸이 벽에 둘러싸여 있어, 닿기 전에 큐가 빕니다.",
      }),
    ],
  },
  "boj-2178": {
    rule: {
      en: "Count the cells on the shortest path from the top left to the bottom right, both included. The judge's mazes always have one.",
      ko: "왼쪽 위에서 오른쪽 아래까지 가는 최단 경로의 칸 수를 셉니다. 시작 칸과 도착 칸도 세며, 채점 데이터에는 항상 길이 있습니다.",
    },
    examples: [
      {
        name: { en: "Dead ends", ko: "막다른 길" },
        point: {
          en: "The wave tries every branch at once, so a dead end never misleads it.",
          ko: "모든 갈림길을 동시에 살피므로 막다른 길에 속지 않습니다.",
        },
        grid: "1111101111101/1000101010101/1110101010111/0010101010001/1110111010101/1000001010101/1011111010111/1010101010100/1110111110111",
      },
      {
        name: { en: "Two ways", ko: "두 갈래 길" },
        point: {
          en: "Two ways lead to the goal, and the shorter one arrives first.",
          ko: "도착 칸으로 가는 두 길 중 짧은 쪽이 먼저 닿습니다.",
        },
        grid: "1111111/1000001/1011101/1010101/1110111",
      },
      sample(1, "101111/101010/101011/111011", {
        en: "The only way goes down, up and down again.",
        ko: "하나뿐인 길이 내려갔다 올라갔다 다시 내려갑니다.",
      }),
      sample(2, "110110/110110/111111/111101", {
        en: "Several paths tie at 9 cells.",
        ko: "9칸짜리 최단 경로가 여러 개입니다.",
      }),
    ],
  },
  "cses-1193": {
    rule: {
      en: "Find a shortest path from A to B. Print YES, its moves and its letters (L, R, U, D), or NO if there is none.",
      ko: "A에서 B까지의 최단 경로를 찾습니다. 있으면 YES와 이동 횟수, 방향 문자열(L, R, U, D)을, 없으면 NO를 출력합니다.",
    },
    examples: [
      {
        name: { en: "From the middle", ko: "가운데서 출발" },
        point: {
          en: "The wave spreads every way from A, and the path is read back from B.",
          ko: "A에서 사방으로 퍼져 나간 뒤, B에서 거꾸로 따라가며 경로를 얻습니다.",
        },
        grid: "...#.....#..B/.#.#.###.#.##/.#.....#.#.../.#####.#.###./...#..A#...#./##.#.#####.#./...#.....#.../.#######.###./.............",
      },
      {
        name: { en: "Many answers", ko: "정답이 여러 개" },
        point: {
          en: "Ten paths tie, and the judge takes any of them.",
          ko: "최단 경로가 10개이고, 어느 것을 출력해도 정답입니다.",
        },
        grid: "A.../..../...B",
      },
      {
        name: { en: "Walled in", ko: "갇힌 B" },
        point: {
          en: "Moves are never diagonal, so B is out of reach.",
          ko: "대각선으로는 움직일 수 없어 B에 닿지 못합니다.",
        },
        grid: "A..#./..#B#/...#.",
      },
      sample(1, "########/#.A#...#/#.##.#B#/#......#/########", {
        en: "The path begins by moving away from B.",
        ko: "처음에는 B에서 멀어지는 쪽으로 움직입니다.",
      }),
    ],
  },
};

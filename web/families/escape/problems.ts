import { type FamilyWords, sample } from "../common/problems.ts";

/** A runner, and a danger that is just as fast. */
export const words: FamilyWords<"escape"> = {
  "boj-4179": {
    rule: {
      en: "Each minute the runner moves one cell, and the fire spreads by one. Count the minutes to get off the board, entering each cell before the fire does.",
      ko: "1분마다 사람은 한 칸 움직이고 불은 사방으로 한 칸 번집니다. 불보다 먼저 닿는 칸만 밟아 미로 밖으로 나가는 최소 시간을 구합니다.",
    },
    examples: [
      {
        name: { en: "A tie loses", ko: "동시에 닿으면 진다" },
        point: {
          en: "The top exit is nearer, but the fire gets to (1, 5) in the same minute as the runner.",
          ko: "위쪽 출구가 더 가깝지만, (1, 5)에 불이 동시에 닿습니다.",
        },
        grid: "#####.###/#F..#...#/#.#.#.#F#/#...J...#/#.###.###/#...#..../#########",
      },
      {
        name: { en: "Walled-in fire", ko: "갇힌 불" },
        point: {
          en: 'The runner\'s cells never burn. A program that keeps -1 for "never" takes them for burnt already.',
          ko: "불이 갇혀 있어 사람이 가는 칸은 끝내 타지 않습니다. 이런 칸의 시각을 -1로 비교하면 틀립니다.",
        },
        grid: "#######/#F.#J.#/#..#..#/####.##/#....../#######",
      },
      {
        name: { en: "No way out", ko: "탈출 불가" },
        point: {
          en: "The runner and the fire are equally far from the only exit.",
          ko: "하나뿐인 출구까지의 거리가 사람과 불 모두 같습니다.",
        },
        grid: "###.###/#.....#/#J###F#/#.....#/#######",
      },
      sample(1, "####/#JF#/#..#/#..#", {
        en: "Two moves to the border, and one more to leave.",
        ko: "가장자리까지 2분, 밖으로 나가는 데 1분입니다.",
      }),
    ],
  },
  "cses-1194": {
    rule: {
      en: "Reach the border without ever sharing a cell with a monster. They move when you do, and know your plan. Any safe route is accepted.",
      ko: "몬스터와 마주치지 않고 가장자리까지 갑니다. 몬스터는 내 계획을 알고 나와 동시에 움직입니다. 안전한 경로는 모두 정답입니다.",
    },
    examples: [
      {
        name: { en: "One step ahead", ko: "한 걸음 차이" },
        point: {
          en: "Monsters that know the plan are as bad as a fire. A tie shuts the top exit, and the other way is one step ahead.",
          ko: "계획을 아는 몬스터는 번지는 불과 같습니다. 위쪽 출구는 동시에 닿아 막히고, 아래쪽은 한 걸음 앞섭니다.",
        },
        grid: "######.##/#..M#...#/#.#.#.#.#/#...A...M/#.#.###.#/#.#...#.#/#####.###",
      },
      {
        name: { en: "Already out", ko: "이미 가장자리" },
        point: {
          en: "The runner starts on the border, so the route has no moves.",
          ko: "가장자리에서 시작하므로 한 번도 움직이지 않습니다.",
        },
        grid: "##A##/#.M.#/#####",
      },
      sample(1, "########/#M..A..#/#.#.M#.#/#M#..#../#.######", {
        en: "Only the way to the right stays ahead of all three.",
        ko: "오른쪽 길만 세 몬스터보다 앞섭니다.",
      }),
    ],
  },
};

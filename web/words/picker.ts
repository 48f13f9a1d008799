import { algorithmNames } from "./algorithms.ts";
import type { Translated } from "./language.ts";

const en = {
  title: "Choose a problem",
  search: "Search the problems",
  hint: "A number, a name or the judge's address: 7576, 토마토, islands…",
  found: (count: number) => `${count} ${count === 1 ? "problem" : "problems"}`,
  noneFound: "Gridwave has no such problem. One of these may teach the same idea.",
  gist: {
    path: "Nearest cells first",
    breaks: "Search states, not cells",
    regions: "Flood each one once",
    house: "One wave for each building",
    spread: "One queue, all sources",
    escape: "Two waves race",
    moves: "Diagonals and knights",
    costs: "0-1 BFS and Dijkstra",
    keys: "Carry state along",
    free: "Race BFS, DFS, Dijkstra and A*",
  },
};

const ko: typeof en = {
  title: "문제 고르기",
  search: "문제 검색",
  hint: "번호, 제목 또는 문제 주소: 7576, 토마토, islands…",
  found: (count) => `문제 ${count}개`,
  noneFound: "찾는 문제가 없습니다. 아래에서 풀이가 비슷한 문제를 골라 보세요.",
  gist: {
    path: "가까운 칸부터 차례로",
    breaks: "칸이 아니라 상태를 탐색",
    regions: "영역마다 한 번씩 채우기",
    house: "건물마다 탐색 한 번",
    spread: "모든 시작점을 한 큐에",
    escape: "두 탐색의 경주",
    moves: "대각선과 나이트",
    costs: "0-1 BFS와 다익스트라",
    keys: "가진 것을 상태에 담기",
    free: "BFS, DFS, 다익스트라, A* 비교",
  },
};

export const pickerWords: Translated<typeof en> = { en, ko };

/**
 * What else people call a judge, a problem, or the method of a family of problems. A LeetCode
 * problem's own name is in its address.
 */
export const otherNames: Record<string, string[] | undefined> = {
  boj: ["Baekjoon", "백준"],
  leetcode: ["LC", "리트코드", "릿코드"],
  programmers: ["프로그래머스"],
  "cses-1192": ["Counting Rooms"],
  "cses-1193": ["Labyrinth"],
  "cses-1194": ["Monsters"],
  free: [
    ...Object.values(algorithmNames).flatMap((names) => Object.values(names)),
    ...[
      "Breadth-first search",
      "Depth-first search",
      "Greedy best-first search",
      "Dijkstra's",
      "Race",
    ],
    ...["너비 우선 탐색", "깊이 우선 탐색", "탐욕적 최선 우선 탐색", "경주"],
    ...["에이스타", "A스타", "데이크스트라", "탐욕법"],
  ],
  costs: ["0-1 BFS", "0-1 너비 우선 탐색", "Dijkstra's", "다익스트라", "데이크스트라"],
  regions: ["Flood fill", "플러드 필", "Connected components"],
  groupings: ["Flood fill", "플러드 필", "Connected components"],
  spread: ["Multi-source BFS", "멀티 소스 BFS", "다중 시작점 BFS"],
};

import type { ProblemId } from "../engine/types.ts";
import type { Translated } from "../words/language.ts";

export interface ProblemName {
  label: string;
  /** The judge's statement, if there is a judge. Nothing depends on it. */
  url?: string;
  title: Translated;
}

/** A row of the C++ table that has no name here fails the type check. */
export const problemNames: Record<ProblemId, ProblemName> = {
  "programmers-1844": {
    label: "Programmers 1844",
    url: "https://school.programmers.co.kr/learn/courses/30/lessons/1844",
    title: { en: "Shortest way across a map", ko: "게임 맵 최단거리" },
  },
  "boj-2178": {
    label: "BOJ 2178",
    url: "https://www.acmicpc.net/problem/2178",
    title: { en: "Through a maze", ko: "미로 탐색" },
  },
  "cses-1193": {
    label: "CSES 1193",
    url: "https://cses.fi/problemset/task/1193",
    title: { en: "Spell out the path", ko: "미로 경로 출력" },
  },
  "boj-2206": {
    label: "BOJ 2206",
    url: "https://www.acmicpc.net/problem/2206",
    title: { en: "Break one wall", ko: "벽 부수고 이동하기" },
  },
  "boj-14442": {
    label: "BOJ 14442",
    url: "https://www.acmicpc.net/problem/14442",
    title: { en: "Break K walls", ko: "벽 부수고 이동하기 2" },
  },
  "leetcode-1293": {
    label: "LeetCode 1293",
    url: "https://leetcode.com/problems/shortest-path-in-a-grid-with-obstacles-elimination/",
    title: { en: "Remove k obstacles", ko: "장애물 k개 없애기" },
  },
  "boj-2667": {
    label: "BOJ 2667",
    url: "https://www.acmicpc.net/problem/2667",
    title: { en: "Number the estates", ko: "단지번호붙이기" },
  },
  "leetcode-200": {
    label: "LeetCode 200",
    url: "https://leetcode.com/problems/number-of-islands/",
    title: { en: "Count the islands", ko: "섬의 개수" },
  },
  "leetcode-695": {
    label: "LeetCode 695",
    url: "https://leetcode.com/problems/max-area-of-island/",
    title: { en: "Largest island", ko: "가장 큰 섬" },
  },
  "cses-1192": {
    label: "CSES 1192",
    url: "https://cses.fi/problemset/task/1192",
    title: { en: "Count the rooms", ko: "방의 개수" },
  },
  "boj-16946": {
    label: "BOJ 16946",
    url: "https://www.acmicpc.net/problem/16946",
    title: { en: "Open each wall", ko: "벽 부수고 이동하기 4" },
  },
  "leetcode-827": {
    label: "LeetCode 827",
    url: "https://leetcode.com/problems/making-a-large-island/",
    title: { en: "Fill one cell", ko: "한 칸 메워 섬 키우기" },
  },
  "boj-1012": {
    label: "BOJ 1012",
    url: "https://www.acmicpc.net/problem/1012",
    title: { en: "Cabbage patches", ko: "유기농 배추" },
  },
  "boj-1926": {
    label: "BOJ 1926",
    url: "https://www.acmicpc.net/problem/1926",
    title: { en: "Pictures", ko: "그림" },
  },
  "boj-4963": {
    label: "BOJ 4963",
    url: "https://www.acmicpc.net/problem/4963",
    title: { en: "Islands with corners", ko: "섬의 개수" },
  },
  "boj-10026": {
    label: "BOJ 10026",
    url: "https://www.acmicpc.net/problem/10026",
    title: { en: "Red and green alike", ko: "적록색약" },
  },
  "boj-2468": {
    label: "BOJ 2468",
    url: "https://www.acmicpc.net/problem/2468",
    title: { en: "Above the flood", ko: "안전 영역" },
  },
  "leetcode-317": {
    label: "LeetCode 317",
    url: "https://leetcode.com/problems/shortest-distance-from-all-buildings/",
    title: { en: "Best house", ko: "집터 찾기" },
  },
  "boj-7576": {
    label: "BOJ 7576",
    url: "https://www.acmicpc.net/problem/7576",
    title: { en: "Tomatoes", ko: "토마토" },
  },
  "leetcode-994": {
    label: "LeetCode 994",
    url: "https://leetcode.com/problems/rotting-oranges/",
    title: { en: "Rotting oranges", ko: "썩는 오렌지" },
  },
  "leetcode-542": {
    label: "LeetCode 542",
    url: "https://leetcode.com/problems/01-matrix/",
    title: { en: "01 matrix", ko: "가장 가까운 0" },
  },
  "boj-4179": {
    label: "BOJ 4179",
    url: "https://www.acmicpc.net/problem/4179",
    title: { en: "Fire!", ko: "불!" },
  },
  "cses-1194": {
    label: "CSES 1194",
    url: "https://cses.fi/problemset/task/1194",
    title: { en: "Monsters", ko: "몬스터" },
  },
  "leetcode-1091": {
    label: "LeetCode 1091",
    url: "https://leetcode.com/problems/shortest-path-in-binary-matrix/",
    title: { en: "Eight directions", ko: "여덟 방향 최단 경로" },
  },
  "boj-7562": {
    label: "BOJ 7562",
    url: "https://www.acmicpc.net/problem/7562",
    title: { en: "Knight's moves", ko: "나이트의 이동" },
  },
  "boj-1600": {
    label: "BOJ 1600",
    url: "https://www.acmicpc.net/problem/1600",
    title: { en: "A few knight's jumps", ko: "말이 되고픈 원숭이" },
  },
  "boj-1261": {
    label: "BOJ 1261",
    url: "https://www.acmicpc.net/problem/1261",
    title: { en: "Fewest walls", ko: "알고스팟" },
  },
  "leetcode-2290": {
    label: "LeetCode 2290",
    url: "https://leetcode.com/problems/minimum-obstacle-removal-to-reach-corner/",
    title: { en: "Minimum obstacle removal", ko: "장애물 가장 적게 없애기" },
  },
  "boj-4485": {
    label: "BOJ 4485",
    url: "https://www.acmicpc.net/problem/4485",
    title: { en: "The cheapest way through a cave", ko: "녹색 옷 입은 애가 젤다지?" },
  },
  "boj-1194": {
    label: "BOJ 1194",
    url: "https://www.acmicpc.net/problem/1194",
    title: { en: "Keys and doors", ko: "달이 차오른다, 가자." },
  },
  "programmers-159993": {
    label: "Programmers 159993",
    url: "https://school.programmers.co.kr/learn/courses/30/lessons/159993",
    title: { en: "Pull the lever", ko: "미로 탈출" },
  },
  free: {
    label: "Free board",
    title: { en: "Five searches", ko: "다섯 가지 탐색" },
  },
};

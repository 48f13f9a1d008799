import { expect, test } from "vitest";
import { problemTable } from "../../web/engine/problems.ts";
import { problemWords } from "../../web/families/problems.ts";
import { problemsByTopic } from "../../web/families/topics.ts";
import { findProblems } from "../../web/page/picker/search.ts";
import { algorithmNames } from "../../web/words/algorithms.ts";

const ideas = problemsByTopic().map(([, problems]) => ({ problems }));
const idsOf = (problems) => problems.map(({ id }) => id);
const found = (query) => idsOf(findProblems(query, "en"));

test("each problem is under one idea, and the core problems lead the first four", () => {
  expect(idsOf(ideas.flatMap(({ problems }) => problems)).sort()).toEqual(
    idsOf(problemTable).sort(),
  );
  expect(ideas.slice(0, 4).map(({ problems }) => problems[0].id)).toEqual([
    "programmers-1844",
    "boj-2206",
    "boj-16946",
    "leetcode-317",
  ]);
});

test.each(idsOf(problemTable))("%s is found by its id, label, titles and address", (id) => {
  const { label, url, en, ko } = problemWords[id];
  for (const query of [id, label, `${label} ${en.title}`]) expect(found(query)[0]).toBe(id);
  // Two judges may give their problems one name.
  for (const name of [en.title, ko.title]) expect(found(name).slice(0, 2)).toContain(id);
  if (url) expect(found(url)).toEqual([id]);
});

test.each([
  ["2206", "boj-2206"],
  ["220", "boj-2206"],
  ["백준 2206번", "boj-2206"],
  ["[백준] 2206번: 벽 부수고 이동하기", "boj-2206"],
  ["boj2206", "boj-2206"],
  ["#2206.", "boj-2206"],
  ["불!", "boj-4179"],
  ["knight’s moves", "boj-7562"],
  ["knights moves", "boj-7562"],
  ["달이 차오른다 가자", "boj-1194"],
  ["알고", "boj-1261"],
  ["벽부수고이동하기 2", "boj-14442"],
  ["게임맵", "programmers-1844"],
  ["단지버", "boj-2667"],
  ["200. Number of Islands", "leetcode-200"],
  ["rotting oranges", "leetcode-994"],
  ["토마토", "boj-7576"],
  ["cses 1194", "cses-1194"],
  ["acmicpc.net/problem/1194", "boj-1194"],
  ["labyrinth", "cses-1193"],
  ["boj.kr/2178", "boj-2178"],
  ["https://www.acmicpc.net/submit/2206/12345", "boj-2206"],
  ["https://www.acmicpc.net/status?user_id=a&problem_id=2667&top=2206", "boj-2667"],
  ["https://leetcode.cn/problems/number-of-islands/description/?envType=list", "leetcode-200"],
  ["school.programmers.co.kr/learn/courses/30/lessons/1844?language=cpp", "programmers-1844"],
])("%s finds %s first", (query, id) => {
  expect(found(query)[0]).toBe(id);
});

test.each([
  ...Object.values(algorithmNames).flatMap((names) => Object.values(names)),
  ...[
    "a*",
    "A *",
    "A＊",
    "A★",
    "A-star",
    "a star",
    "astar",
    "A* search",
    "A*알고리즘",
    "에이 스타",
  ],
  ...[
    "Dijkstra's algorithm",
    "Dijkstra’s",
    "다익스트라 알고리즘",
    "BFS/DFS",
    "BFS, DFS",
    "BFS탐색",
  ],
  ...[
    "breadth first search",
    "depth-first",
    "best-first",
    "너비우선탐색",
    "깊이 우선 탐색",
    "탐욕",
  ],
])("%s finds the free board first", (query) => {
  expect(found(query)[0]).toBe("free");
});

test.each([
  ["0-1 BFS", "boj-1261"],
  ["01bfs", "boj-1261"],
  ["Dijkstra", "boj-4485"],
  ["flood fill", "boj-2667"],
  ["multi-source BFS", "boj-7576"],
])("the method %s finds %s", (query, id) => {
  expect(found(query)).toContain(id);
});

test("a number that two judges have means Baekjoon's to a Korean reader", () => {
  expect(findProblems("1194", "ko").map(({ id }) => id)).toEqual(["boj-1194", "cses-1194"]);
});

test.each([
  "",
  "?",
  "*",
  "(",
  "\\",
  "206",
  "boj 1193",
  "acmicpc.net/problem/1193",
  "acmicpc.net/problem/220",
])("'%s' finds nothing", (query) => {
  expect(found(query)).toEqual([]);
});

test("the name of an idea finds its problems", () => {
  expect(found("벽 부수기")).toEqual(expect.arrayContaining(["boj-2206", "leetcode-1293"]));
});

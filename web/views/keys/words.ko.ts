import { number } from "../../content/board.en.ts";
import { routeWords } from "../common/route-words.ko.ts";
import type * as en from "./words.en.ts";

const named = (letters: string[]): string =>
  letters.length > 0 ? `열쇠 ${letters.join(", ")}` : "열쇠 없음";

export const keys: typeof en.keys = {
  noPath: routeWords.noPath,
  conventions: ["0 시작", "1 출구", "a–f 열쇠", "A–F 문", "# 벽", routeWords.countsMoves],
  brushes: { start: "시작", goal: "출구", key: "열쇠", door: "문" },
  question: "탈출할 수 있다면, 출구까지 최소 몇 번 이동할까요?",
  before: "열쇠 없이 도달",
  after: "열쇠를 들고 도달",
  heldFields: "행, 열, 가진 열쇠",
  layer: named,
  holding: (letters) => (letters.length > 0 ? `${letters.join(", ")} 열쇠를 들고` : "열쇠 없이"),

  facts: (moves, taken) => [routeWords.moves(moves), named(taken)],
  leg: (moves, key) => `${key ? `${key} 열쇠` : "출구"}까지 ${number(moves)}`,
  sum: (legs, moves) => `${legs.join(" + ")} = **${routeWords.moves(moves)}**`,
  pickedUp: (key) => `여기서 ${key} 열쇠를 얻었고, 방문 표시는 가진 열쇠의 조합마다 따로 합니다.`,
  shut: (door) => `${door} 문은 ${door.toLowerCase()} 열쇠가 없어 열지 못합니다.`,
};

export const lever: typeof en.lever = {
  ...keys,
  conventions: ["S 시작", "L 레버", "E 출구", "O 통로", "X 벽", "한 칸에 1초"],
  brushes: { ...keys.brushes, key: "레버" },
  question: "탈출할 수 있다면, 레버를 당기고 출구에 닿기까지 최소 몇 초가 걸릴까요?",
  before: "레버 당기기 전",
  after: "레버 당긴 뒤",
  heldFields: "행, 열, 레버",
  layer: ([pulled]) => (pulled ? "레버 당긴 뒤" : "레버 당기기 전"),
  holding: ([pulled]) => (pulled ? "레버를 당긴 상태로" : "레버를 당기지 않은 상태로"),

  facts: (moves) => [`${number(moves)}초`],
  leg: (moves, key) => `${key ? "레버" : "출구"}까지 ${number(moves)}초`,
  sum: (legs, moves) => `${legs.join(" + ")} = **${number(moves)}초**`,
  pickedUp: () => "레버를 당겼으니 여기서부터 방문 표시를 새로 합니다.",
  shut: () => "출구이지만 레버를 당기기 전이라 열리지 않습니다.",
};

export const direct: typeof en.direct = (moves) =>
  `열쇠 없이 **${routeWords.moves(moves)}**이면 가장 가까운 출구에 닿습니다.`;

export const sooner: typeof en.sooner = (moves) =>
  `탐색은 다른 길로 ${number(moves)}번 만에 처음 도착`;

export const noExit = "이 격자에는 출구가 없습니다.";

export const noExitReached: typeof en.noExitReached = (reached) =>
  `얻을 수 있는 열쇠를 모두 얻고 **${number(reached)}칸**을 방문했지만, 출구에 닿기 전에 큐가 비었습니다.`;

export const leverFails: typeof en.leverFails = (toLever) =>
  toLever < 0
    ? "레버까지 갈 수 없어서 출구가 열리지 않습니다."
    : `레버까지는 ${number(toLever)}초면 가지만, 거기서 출구로 가는 길이 없습니다.`;

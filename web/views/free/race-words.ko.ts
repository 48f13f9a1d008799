import { number } from "../../content/board.en.ts";
import type { raceWords as english } from "./race-words.en.ts";

export const raceWords: typeof english = {
  whichWins: "가장 싼 경로를 찾는 것은 어느 쪽이고, 칸을 가장 적게 꺼내는 것은 어느 쪽일까요?",
  least: (cost) => `최소 비용 ${number(cost)}`,
  nonePath: "경로가 없어서 어느 탐색도 도착하지 못합니다.",
  leastIs: (cost, finders) =>
    `최소 비용은 **${number(cost)}**이고, ${finders.length ? `${finders.join(", ")} 탐색이 그 경로를 찾습니다` : "어느 탐색도 그 경로를 찾지 못합니다"}.`,
  pays: (name, more) => `${name}의 경로는 **${number(more)}만큼 비쌉니다**.`,
  fewest: (names, cells) =>
    `칸을 가장 적게 꺼낸 것은 ${names.join(", ")}(${number(cells)}칸)입니다.`,
  allTake: (cells) => `꺼낸 칸은 ${number(cells)}개로 같습니다.`,
  allStart: "탐색마다 시작 칸을 넣고 출발합니다.",
  takes: (name, at) => `${name}는 **${at}** 칸을 꺼냅니다.`,
  skips: (name, at) => `${name}는 이미 꺼낸 **${at}** 칸을 건너뜁니다.`,
  ranOut: (name) => `${name}는 더 꺼낼 칸이 없습니다.`,
  arrived: (name, step) => `${name}는 **${number(step)}단계**에 도착했습니다.`,
};

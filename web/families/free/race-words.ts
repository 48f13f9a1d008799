import { count, number, type Translated } from "../../words/language.ts";

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** The names, and a verb that agrees with them. */
const doing = (names: string[], verb: string): string =>
  `${listed(names)} ${verb}${names.length === 1 ? "s" : ""}`;

const en = {
  whichWins: "Which finds the cheapest path, and which takes the fewest cells?",
  least: (cost: number) => `least cost ${number(cost)}`,
  nonePath: "There is no path, so none of them finds one.",
  leastIs: (cost: number, finders: string[]) =>
    `The cheapest path costs **${number(cost)}**, and ${finders.length ? doing(finders, "find") : "none of these finds"} it.`,
  pays: (name: string, more: number) => `${name} pays **${number(more)} more**.`,
  fewest: (names: string[], cells: number) =>
    `${doing(names, "take")} the fewest cells, ${number(cells)}.`,
  allTake: (cells: number) => `Each takes ${count(cells, "cell")}.`,
  allStart: "Each search puts the start in its frontier.",
  takes: (name: string, at: string) => `${name} takes **${at}**.`,
  skips: (name: string, at: string) => `${name} skips **${at}**, which it has taken before.`,
  ranOut: (name: string) => `${name} has nothing left to take.`,
  arrived: (name: string, step: number) => `${name} took the goal at step **${number(step)}**.`,
};

const ko: typeof en = {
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

export const raceWords: Translated<typeof en> = { en, ko };

import { count, number } from "../../content/board.en.ts";

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** The names, and a verb that agrees with them. */
const doing = (names: string[], verb: string): string =>
  `${listed(names)} ${verb}${names.length === 1 ? "s" : ""}`;

export const raceWords = {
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

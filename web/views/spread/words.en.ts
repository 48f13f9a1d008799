import { count, number } from "../../content/board.en.ts";
import type { Role } from "../../state/tiles.ts";

export type Names = Partial<Record<Role, string>>;

/** What each problem calls the same things. */
const stories = {
  "boj-7576": {
    tiles: { floor: "unripe", source: "ripe", wall: "empty" },
    brushes: { floor: "Unripe", source: "Ripe", wall: "Empty" },
    source: ["ripe tomato", "ripe tomatoes"],
    unit: "day",
    when: (time: string) => `on day ${time}`,
    turn: "ripen",
    wave: "Day it ripens",
    question: "After how many days is every tomato ripe, if ever?",
    nothingToDo: "No tomato is unripe to begin with, so it takes **0 days**.",
    noSource: "No tomato is ripe, so none ever ripens: **-1**.",
  },
  "leetcode-994": {
    tiles: { floor: "fresh", source: "rotten", wall: "empty" },
    brushes: { floor: "Fresh", source: "Rotten", wall: "Empty" },
    source: ["rotten orange", "rotten oranges"],
    unit: "minute",
    when: (time: string) => `in minute ${time}`,
    turn: "rot",
    wave: "Minute it rots",
    question: "After how many minutes is no orange fresh, if ever?",
    nothingToDo: "No orange is fresh to begin with, so it takes **0 minutes**.",
    noSource: "No orange is rotten, so none ever rots: **-1**.",
  },
  "leetcode-542": {
    tiles: { floor: "to measure", source: "source" },
    brushes: { floor: "One", source: "Zero" },
    source: ["zero", "zeros"],
    unit: "step",
    when: (time: string) => `at distance ${time}`,
    turn: "lie",
    wave: "Steps to the nearest 0",
    question: "How far is each cell from its nearest 0?",
    nothingToDo: "Every cell is a 0, so every distance is **0**.",
    noSource: "There is no 0 to measure from, so every cell gets **-1**.",
  },
};

export type Story = keyof typeof stories;

export function en(id: Story) {
  const { tiles, brushes, source, unit, when, turn, ...plain } = stories[id];
  const names: Names = tiles;
  const sources = (many: number): string => `${number(many)} ${source[+(many !== 1)]}`;
  const turns = (cells: number, time: number): string =>
    `${turn}${cells === 1 ? "s" : ""} ${when(number(time))}`;
  const joins = (added: number, time: number): string =>
    added === 0
      ? "nothing joins the queue"
      : `${count(added, "neighbour")} ${turns(added, time)} and ${added === 1 ? "joins" : "join"} the queue`;
  const andMore = (more: number): string => (more ? ` and ${number(more)} more` : "");

  return {
    ...plain,
    brushes: brushes as Names,
    convention: (token: string, role: Role) => `${token} ${names[role]}`,
    timedFields: `row, column, ${unit}`,
    last: "Reached last",
    longest: "Way to the last",
    never: "Never reached",

    sources,
    time: (time: number) => count(time, unit),
    distances: "each cell's distance",
    farthest: (time: number) => `at most ${count(time, unit)}`,
    notAll: "not all are reached",
    left: (cells: number) => `${number(cells)} left`,
    reachedLast: (at: string, more: number, time: number) =>
      `The last to be reached: ${at}${andMore(more)}, after **${count(time, unit)}**.`,
    missed: (at: string, more: number) =>
      `The queue ran dry, and no wave came to ${at}${andMore(more)}: **-1**.`,

    tileAt: (at: string, isWall: boolean) =>
      `**${at}**: ${isWall ? "empty, so nothing spreads through it" : `a ${source[0]} from the start`}`,
    reachedFrom: (at: string, time: number, from: string) =>
      `**${at}**: ${count(time, unit)} from the ${source[0]} at ${from}`,
    neverAt: (at: string) => `**${at}**: no wave comes here`,

    begin: (many: number) =>
      many === 1
        ? `Put the **${source[0]}** in the queue.`
        : `Put all **${sources(many)}** in one queue before taking any out, so that their waves advance together.`,
    takeFrom: (at: string, from: string | undefined, added: number, time: number) =>
      `Take ${from ? `**${at}**, in the wave from ${from}` : `the ${source[0]} at **${at}**`}; ${joins(added, time)}.`,
    takeAll: (taken: number, added: number, time: number) =>
      `Take the **${count(taken, "cell")}** of ${unit} ${number(time - 1)}; ${joins(added, time)}.`,
  };
}

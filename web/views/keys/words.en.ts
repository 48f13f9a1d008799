import { count, number } from "../../content/board.en.ts";
import { routeWords } from "../common/route-words.en.ts";

const named = (letters: string[]): string =>
  letters.length === 0 ? "no key" : `${letters.length > 1 ? "keys" : "key"} ${letters.join(", ")}`;

export const keys = {
  noPath: routeWords.noPath,
  conventions: ["0 start", "1 exit", "a–f keys", "A–F doors", "# wall", routeWords.countsMoves],
  brushes: { start: "Start", goal: "Exit", key: "Key", door: "Door" },
  question: "How many moves does it take to reach an exit, if one can be reached?",
  before: "No key",
  after: "With a key",
  heldFields: "row, column, keys held",
  layer: (letters: string[]) => named(letters).replace(/^./, (first) => first.toUpperCase()),
  holding: (letters: string[]) => `with ${named(letters)}`,

  facts: (moves: number, taken: string[]) => [count(moves, "move"), `takes ${named(taken)}`],
  leg: (moves: number, key?: string) => `${number(moves)} to ${key ? `key ${key}` : "the exit"}`,
  sum: (legs: string[], moves: number) => `${legs.join(" + ")} = **${count(moves, "move")}**`,
  pickedUp: (key: string) =>
    `It has just picked up key ${key}, and each set of keys has visited marks of its own.`,
  shut: (door: string) => `Door ${door} stays shut without key ${door.toLowerCase()}.`,
};

export const lever: typeof keys = {
  ...keys,
  conventions: ["S start", "L lever", "E exit", "O open", "X wall", "a move takes 1 second"],
  brushes: { ...keys.brushes, key: "Lever" },
  question:
    "How many seconds does it take to pull the lever and reach the exit, if it can be done?",
  before: "Before the lever",
  after: "After the lever",
  heldFields: "row, column, lever",
  layer: ([pulled]) => (pulled ? "After the lever" : "Before the lever"),
  holding: ([pulled]) => (pulled ? "with the lever pulled" : "before the lever"),

  facts: (moves) => [count(moves, "second")],
  leg: (moves, key) => `${number(moves)} to the ${key ? "lever" : "exit"}`,
  sum: (legs, moves) => `${legs.join(" + ")} = **${count(moves, "second")}**`,
  pickedUp: () => "It pulls the lever, and from here the visited marks begin afresh.",
  shut: () => "This is the exit, but it stays shut until the lever is pulled.",
};

export const direct = (moves: number): string =>
  `The nearest exit is **${count(moves, "move")}** away, with no key.`;

export const sooner = (moves: number): string =>
  `the search first came after ${count(moves, "move")}, but not on this path`;

export const noExit: string = "There is no exit on this grid.";

export const noExitReached = (reached: number): string =>
  `The queue ran dry after **${count(reached, "cell")}**, with every key in reach tried, and none was an exit.`;

/** `toLever` is -1 if even that leg fails. */
export const leverFails = (toLever: number): string =>
  toLever < 0
    ? "The lever is out of reach, so the exit never opens."
    : `The lever is ${count(toLever, "move")} away, but no way leads from it to the exit.`;

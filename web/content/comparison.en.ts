// What is said of a right search and a wrong one, side by side.
import type { Side } from "../state/moment.ts";
import type { Frontier } from "../state/replay.ts";
import { count, number } from "./board.en.ts";

const ways: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };

export const en = {
  visits: (visits: number, capped: boolean) => `${capped ? "over " : ""}${count(visits, "visit")}`,
  noHarmHere: "no harm here",
  notRun: "not run",
  noDifference: "On this grid the mistake makes no difference.",
  harmless: "On this grid the mistake does no harm: the two differ, but the output is still right.",
  together: "So far the mistake does no harm.",
  apart: (step: number) =>
    `The two already differ, but what matters comes at step ${number(step)}.`,
  parted: "They part here.",
  partInAnswer: "The two searches are the same, and part only in their answers.",
  partInValue: (at: string, given: number, wanted: number) =>
    `They part here: ${at} gets ${number(given)}, where it should get ${number(wanted)}.`,
  joins: (place: string, state: string, frontier: Frontier) =>
    `${frontier === "calls" || frontier === "stack" ? "enters" : "queues"} ${place} ${state}`.trim(),
  partBy: {
    only: (side: Side, act: string) => `They part here: only the ${side} search ${act}.`,
    sooner: (side: Side, act: string) =>
      `They part here: the ${side} search ${act}, and the other gets there only by a longer way.`,
    cheaper: (side: Side, act: string) =>
      `They part here: the ${side} search ${act} at a lower cost than the other ever does.`,
    starts: (side: Side, act: string) =>
      `They part here: the ${side} search ${act} as a new start, and the other gets there from another cell.`,
    again: (side: Side, act: string) => `They part here: the ${side} search ${act} a second time.`,
  },
  /** `side` is given where the sentence before names both. */
  onItsPath: (side?: Side) => `${side ? `The ${side}` : "Its"} path goes that way.`,
  inWrong: (sentence: string) => `(In the wrong search: ${sentence})`,
  inOrder: (letters: string[]) =>
    `Both try neighbours in the order ${letters.map((letter) => ways[letter]).join(", ")}.`,
};

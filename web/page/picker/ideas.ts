import { type Problem, problemTable } from "../../engine/problems.ts";
import { topicOf } from "../../model/board.ts";
import type { pickerWords } from "../../words/picker.ts";

export interface Idea {
  id: keyof typeof pickerWords.en.gist;
  /** In the order of the table. The first gives the idea its name and its picture. */
  problems: Problem[];
}

/** In the order of learning. A second topic is a variation on the first. */
const topicsOfIdeas: [Idea["id"], ...string[]][] = [
  ["path"],
  ["breaks"],
  ["regions", "groupings"],
  ["house"],
  ["spread"],
  ["escape"],
  ["moves"],
  ["costs"],
  ["keys"],
  ["free"],
];

export const ideas: Idea[] = topicsOfIdeas
  .map((topics) => ({
    id: topics[0],
    problems: problemTable.filter((problem) => topics.includes(topicOf(problem))),
  }))
  .filter(({ problems }) => problems.length > 0);

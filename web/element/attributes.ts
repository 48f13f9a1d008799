import { readRacers, type SearchOptions, searchOptionsOf } from "../board/algorithms.ts";
import { type Board, contains, positionsIn } from "../board/board.ts";
import { counts } from "../board/count.ts";
import type { MistakeId } from "../engine/mistakes.ts";
import { type Problem, problemOf } from "../engine/problems.ts";
import type { ErrorInfo, Grid, Message, Position } from "../engine/types.ts";
import { type PlaybackView, quizzes, viewKeys } from "../links/keys.ts";
import type { Linked } from "../links/link.ts";
import { core, spare } from "../worker/core.ts";

const error = (reason: string, ...facts: string[]): ErrorInfo => ({
  code: "option",
  reason,
  facts,
});

/** Present means on, except as `="false"`, which is what templates write for off. */
export const isOn = (element: Element, name: string): boolean =>
  element.hasAttribute(name) && element.getAttribute(name) !== "false";

function wholeNumber(element: Element, name: string): number | undefined {
  const value = element.getAttribute(name);
  if (!value) return undefined;
  if (!/^\s*\d+\s*$/.test(value)) throw error("notWhole", name, value);
  return Number(value);
}

function position(element: Element, name: string): Position | undefined {
  const value = element.getAttribute(name);
  if (!value) return undefined;
  const numbers = value.match(/^[\s[(]*(\d+)[\s,]+(\d+)[\s\])]*$/);
  if (!numbers) throw error("notPosition", name, value);
  return [Number(numbers[1]), Number(numbers[2])];
}

/** Gives an element the attributes that say what a link's options say. */
export function setOptions(element: Element, linked: Linked): void {
  const given = new Map(Object.entries(linked));
  for (const name of Object.keys(viewKeys)) {
    if (given.get(name) === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${given.get(name)}`);
  }
}

const wholeNumberOr = <Word extends string>(element: Element, name: string, word: Word) =>
  element.getAttribute(name)?.trim() === word ? word : wholeNumber(element, name);

/** The words of an attribute, each of which must be known. */
export function wordsOf<Word extends string>(
  element: Element,
  name: string,
  known: Word[],
): Word[] {
  const value = element.getAttribute(name) ?? "";
  const words = (value.match(/[^\s,]+/g) ?? []) as Word[];
  if (words.every((word) => known.includes(word))) return words;
  throw error("notAmong", name, value, known.join(", "));
}

/** The one word of an attribute, if it has any. */
export function wordOf<Word extends string>(
  element: Element,
  name: string,
  known: readonly Word[],
): Word | undefined {
  const value = element.getAttribute(name)?.trim() as Word | undefined;
  if (!value || known.includes(value)) return value || undefined;
  throw error("notAmong", name, value, known.join(", "));
}

function searchesOf(element: Element): SearchOptions {
  const value = element.getAttribute("algorithm")?.trim();
  const racers = value ? readRacers(value) : {};
  if (!racers) throw error("notRacers", `${value}`);
  return searchOptionsOf({ ...racers, diagonal: isOn(element, "diagonal") });
}

function marksOf(element: Element, grid: Grid): string | undefined {
  const value = element.getAttribute("marks") ?? "";
  const positions = positionsIn(value);
  const isWhole = (value.match(/[^\s,;()[\]]+/g) ?? []).length === 2 * positions.length;
  if (isWhole && !value.includes("-") && positions.every((at) => contains(grid, at)))
    return positions.join(" ") || undefined;
  throw error("notCells", "marks", value);
}

/** What an element's attributes ask playback to show. Throws an ErrorInfo. */
export const viewOf = (element: Element, grid: Grid): PlaybackView => ({
  mistake: element.getAttribute("mistake") || undefined,
  order: element.getAttribute("order")?.trim().toUpperCase() || undefined,
  parents: isOn(element, "parents") || undefined,
  layer: wholeNumberOr(element, "layer", "all"),
  wave: wholeNumberOr(element, "wave", "all"),
  step: wholeNumberOr(element, "step", "end"),
  answer: wordsOf(element, "answer", ["hidden"])[0],
  count: wordOf(element, "count", counts),
  marks: marksOf(element, grid),
  quiz: isOn(element, "quiz") ? (wordsOf(element, "quiz", [...quizzes])[0] ?? "answer") : undefined,
});

/** What is in the tag, but for its fallback. */
const ownText = (element: Element): string =>
  Array.from(element.childNodes, (node) =>
    node instanceof Comment || (node as Element).slot === "fallback" ? "" : node.textContent,
  ).join("");

/** The smallest grid that exposes a mistake. */
export async function galleryBoard(problem: Problem, mistake: string): Promise<Board> {
  return { problem, grid: await spare.call("galleryGrid", [problem.id, mistake as MistakeId]) };
}

export interface Described {
  board: Board;
  /** The whole input, where the board is one case of several. */
  cases?: Grid[];
  messages: Message[];
}

/** The board that an element's attributes and text describe. Rejects with an ErrorInfo or a GridError. */
export async function describedBy(element: Element): Promise<Described> {
  const id = element.getAttribute("problem");
  if (!id) throw error("noAttribute", "problem");
  const problem = problemOf(id.trim());
  const breaks = wholeNumber(element, "breaks");
  const [start, goal] = [position(element, "start"), position(element, "goal")];
  const text = element.getAttribute("grid") ?? ownText(element);
  const mistake = element.getAttribute("mistake");
  if (!text.trim() && !mistake) throw error("noAttribute", "grid");

  if (mistake && !text.trim()) {
    const { grid } = await galleryBoard(problem, mistake);
    const options = {
      breaks: breaks ?? grid.breaks,
      start: start ?? grid.start,
      goal: goal ?? grid.goal,
    };
    return { board: { problem, grid: { ...grid, ...options } }, messages: [] };
  }
  const given = { breaks, start, goal, ...searchesOf(element) };
  const { grid, cases, messages } = await core.call("read", [problem.id, text, given]);
  return { board: { problem, grid }, cases, messages };
}

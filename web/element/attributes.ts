import type { MistakeId } from "../content/mistakes.ts";
import { type Problem, problemOf } from "../engine/problems.ts";
import type { Fault, Position, Remark } from "../engine/types.ts";
import type { Board } from "../state/board.ts";
import type { Linked } from "../state/link.ts";
import { core } from "../worker/core.ts";
import { loadLab } from "./on-demand.ts";

const fault = (reason: string, ...facts: string[]): Fault => ({ code: "option", reason, facts });

/** Present means on, except as `="false"`, which is what templates write for off. */
export const isOn = (element: Element, name: string): boolean =>
  element.hasAttribute(name) && element.getAttribute(name) !== "false";

export function wholeNumber(element: Element, name: string): number | undefined {
  const value = element.getAttribute(name);
  if (!value) return undefined;
  if (!/^\s*\d+\s*$/.test(value)) throw fault("notWhole", name, value);
  return Number(value);
}

function position(element: Element, name: string): Position | undefined {
  const value = element.getAttribute(name);
  if (!value) return undefined;
  const numbers = value.match(/^[\s[(]*(\d+)[\s,]+(\d+)[\s\])]*$/);
  if (!numbers) throw fault("notPosition", name, value);
  return [Number(numbers[1]), Number(numbers[2])];
}

/** Gives an element the attributes that say what a link's options say. */
export function setOptions(element: Element, linked: Linked): void {
  const names = [
    "step",
    "mistake",
    "lang",
    "theme",
    "autoplay",
    "loop",
    "readonly",
    "controls",
  ] as const;
  for (const name of names) {
    if (linked[name] === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${linked[name]}`);
  }
}

/** The smallest grid that exposes a mistake. */
export async function galleryBoard(problem: Problem, mistake: string): Promise<Board> {
  const { thread } = await loadLab();
  return { problem, grid: await thread.call("galleryGrid", [problem.id, mistake as MistakeId]) };
}

export interface Described {
  board: Board;
  remarks: Remark[];
}

/** The board that an element's attributes and text describe. Rejects with a Fault or a GridError. */
export async function describedBy(element: Element): Promise<Described> {
  const id = element.getAttribute("problem");
  if (!id) throw fault("noAttribute", "problem");
  const problem = problemOf(id.trim());
  const breaks = wholeNumber(element, "breaks");
  const [start, goal] = [position(element, "start"), position(element, "goal")];
  const text = element.getAttribute("grid") ?? element.textContent ?? "";
  const mistake = element.getAttribute("mistake");
  if (!text.trim() && !mistake) throw fault("noAttribute", "grid");

  if (mistake && !text.trim()) {
    const { grid } = await galleryBoard(problem, mistake);
    const options = {
      breaks: breaks ?? grid.breaks,
      start: start ?? grid.start,
      goal: goal ?? grid.goal,
    };
    return { board: { problem, grid: { ...grid, ...options } }, remarks: [] };
  }
  const { grid, remarks } = await core.call("read", [problem.id, text, { breaks, start, goal }]);
  return { board: { problem, grid }, remarks };
}

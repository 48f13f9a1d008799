// What a counterexample is drawn with, in a figure that has no toolbar.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Board, budgetOf } from "../../board/board.ts";
import { type End, resize } from "../../board/edit.ts";
import { brushesOf, floorDigit } from "../../board/tiles.ts";
import type { Counterexample } from "../../exercises/counterexample.ts";
import { select } from "../controls.ts";

const [mostSide, mostBudget] = [40, 30];

export function mistakeLines({ mistake, session }: Counterexample): unknown {
  if (!mistake) return nothing;
  const { words, listedLanguage = "python" } = session;
  return html`<div class="lines">
    <pre class="wrong" lang="en" title=${words.wrong}><b>✗ </b><code>${mistake.code[listedLanguage].wrong}</code></pre>
    <pre class="right" lang="en" title=${words.right}><b>✓ </b><code>${mistake.code[listedLanguage].right}</code></pre></div>`;
}

function brush(exercise: Counterexample, digits: number[]): TemplateResult {
  const { session, board, words, placing } = exercise;
  const { problem } = board;
  const digit = digits.find((each) => each === session.tool) ?? digits[0];
  const tokenOf = (each: number): string => problem.tiles[each].token;
  const name =
    session.view?.brush(digit) ?? (digit === floorDigit(problem) ? words.erase : tokenOf(digit));
  function take(tool: number): void {
    session.chooseTool(tool);
    exercise.hold(undefined);
  }
  const button = html`<button aria-pressed=${digit === session.tool && !placing} @click=${() => take(digit)}>${name}</button>`;
  if (digits.length === 1) return button;
  const choices = digits.map((each): [number, string] => [each, tokenOf(each)]);
  return html`${button}${select(name, choices, digit, take)}`;
}

function endButton(exercise: Counterexample, end: End): TemplateResult {
  const take = (): void => exercise.hold(exercise.placing === end ? undefined : end);
  return html`<button aria-pressed=${exercise.placing === end} @click=${take}>${exercise.words.place[end]}</button>`;
}

export function drawingTools(exercise: Counterexample): TemplateResult {
  const { session, board, words } = exercise;
  const { problem, grid } = board;

  function field(
    label: string,
    value: number,
    least: number,
    most: number,
    edit: (value: number) => Board,
  ) {
    function change({ target }: Event): void {
      const { valueAsNumber: typed } = target as HTMLInputElement;
      if (Number.isInteger(typed)) session.edit(edit(Math.max(least, Math.min(most, typed))));
    }
    return html`<label>${label}<input type="number" min=${least} max=${most} .value=${`${value}`}
      @change=${change} @keydown=${(event: Event) => event.stopPropagation()}></label>`;
  }

  const side = (label: string, value: number, sized: (side: number) => [number, number]) =>
    field(label, value, 1, Math.max(mostSide, value), (typed) => resize(board, ...sized(typed)));
  const sides = problem.square
    ? side(words.side, grid.rows, (typed) => [typed, typed])
    : [
        side(words.rows, grid.rows, (rows) => [rows, grid.cols]),
        side(words.cols, grid.cols, (cols) => [grid.rows, cols]),
      ];
  const withBudget = (breaks: number): Board => ({ problem, grid: { ...grid, breaks } });
  return html`<div class="tools">
    <div role="group" aria-label=${words.brushes}>${brushesOf(problem).map((digits) => brush(exercise, digits))}
      ${problem.hasEnds ? [endButton(exercise, "start"), endButton(exercise, "goal")] : nothing}</div>
    <div>${sides}${problem.hasBudget ? field(words.budget, budgetOf(board), 0, mostBudget, withBudget) : nothing}</div>
  </div>`;
}

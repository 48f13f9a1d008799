// A figure as an exercise: a download of its own.
import { html, nothing, type TemplateResult } from "lit/html.js";
import arrow from "lucide-static/icons/arrow-up-right.svg";
import { explainCell, explainNow } from "../../display/explain.ts";
import { legendOf } from "../../display/legend.ts";
import { layerPointedAt } from "../../display/scenes.ts";
import { Counterexample } from "../../exercises/counterexample.ts";
import type { Exercise, Setting } from "../../exercises/exercise.ts";
import { setExercise } from "../../exercises/index.ts";
import { NextCell } from "../../exercises/next-cell.ts";
import { SayAnswer } from "../../exercises/say-answer.ts";
import { problemWords } from "../../families/problems.ts";
import { playButton, scrubber } from "../controls.ts";
import type { Figure } from "../figure.ts";
import { adoptStyles, icon, legendList, rich } from "../markup.ts";
import { drawingTools, mistakeLines } from "./drawing-tools.ts";
import styles from "./exercise.css";

/** What one kind of exercise puts around the board. */
interface Parts {
  above?: unknown;
  /** What to do, until there is a verdict. */
  prompt: string;
  controls: unknown;
  giveUp: string;
}

function attempt({ session }: Exercise, work: Promise<void>): void {
  session.report(undefined);
  session.watch(work);
}

/** To a host page's shortcuts, typing in a shadow tree does not look like typing. */
const keepInside = (event: Event): void => event.stopPropagation();

function answerParts(exercise: SayAnswer): Parts {
  const { words, board, session } = exercise;
  const check = (typed: string): void => attempt(exercise, exercise.check(typed));
  // Not a form, which a sandboxed frame may not submit.
  function checkField({ target }: Event): void {
    const field = (target as Element).parentElement?.querySelector<HTMLInputElement>(".field");
    check(field?.value ?? "");
  }
  const enter = (event: KeyboardEvent): void => {
    keepInside(event);
    if (event.key === "Enter" && !event.isComposing) checkField(event);
  };
  const field = exercise.cellRule
    ? html`<textarea class="field" aria-label=${words.yourAnswer} placeholder=${words.yourAnswer} wrap="off"
        spellcheck="false" rows=${Math.min(board.grid.rows, 6)} @keydown=${keepInside} @paste=${keepInside}></textarea>`
    : html`<input class="field" aria-label=${words.yourAnswer} placeholder=${words.yourAnswer} autocomplete="off"
        @keydown=${enter} @paste=${keepInside}>`;
  return {
    prompt: words.typeIt,
    giveUp: session.words.showAnswer,
    controls: html`${field}<button class="primary" @click=${checkField}>${words.check}</button>
      ${exercise.canBeNone ? html`<button @click=${() => check("-1")}>${words.impossible}</button>` : nothing}`,
  };
}

const nextParts = ({ words, answered, turns, layers }: NextCell): Parts => ({
  prompt: layers?.length ? words.pickItInLayer : words.pickIt,
  giveUp: words.showNext,
  controls: html`<b class="turn">${words.turn(answered + 1, turns.length)}</b>`,
});

const drawingParts = (exercise: Counterexample): Parts => ({
  above: [mistakeLines(exercise), exercise.done ? nothing : drawingTools(exercise)],
  prompt: exercise.words.drawIt,
  giveUp: exercise.words.showExample,
  controls: html`<button class="primary" @click=${() => attempt(exercise, exercise.check())}>${exercise.words.check}</button>`,
});

function partsOf(exercise: Exercise): Parts {
  if (exercise instanceof SayAnswer) return answerParts(exercise);
  return exercise instanceof NextCell
    ? nextParts(exercise)
    : drawingParts(exercise as Counterexample);
}

function verdictLine(exercise: Exercise, prompt: string): TemplateResult {
  const { session, words, verdict } = exercise;
  const { playback, error } = session;
  const isStale = exercise instanceof Counterexample && exercise.checked !== session.board;
  if (error) return html`<p class="wrong">${session.phrase(error)}</p>`;
  if (!verdict || isStale) return html`<p>${prompt}</p>`;
  const { kind, step } = verdict;
  const watch = html` <button class="watch" @click=${() => playback.cue(step)}>${words.watch}</button>`;
  return html`<p class=${kind}>${rich(verdict.say())}${step && step !== playback.step ? watch : nothing}</p>`;
}

/** The cell that is pointed at, or else the step on show. */
function line({ session, words }: Exercise): unknown {
  const { asking, atEnd, step } = session.playback;
  const stepName = atEnd ? nothing : html`<span class="note">${words.step(step)} · </span>`;
  const layer = layerPointedAt(session);
  const layerName = layer !== undefined && session.view?.layers?.name(layer);
  const told = explainCell(session);
  const cell = told !== undefined && rich(told, session.palette);
  if (cell) return layerName ? [html`<span class="note">${layerName} · </span>`, cell] : cell;
  return asking ? nothing : [stepName, rich(explainNow(session), session.palette)];
}

function labelBoards(exercise: Exercise, { canvas }: Figure): void {
  if (exercise instanceof Counterexample && !exercise.done) return;
  const { words, board, done } = exercise;
  const label = words.pointLabel(board.grid.rows, board.grid.cols);
  const picks = exercise instanceof NextCell && !done;
  const hints = [picks && words.pickHint, exercise.layers?.length && words.layersHint];
  canvas.setAttribute("aria-label", [label, ...hints].filter(Boolean).join(" "));
}

function panel(exercise: Exercise, figure: Figure): TemplateResult {
  const { session, words, board, done } = exercise;
  const { above, prompt, controls, giveUp } = partsOf(exercise);
  const { link, caption, boards, engaged, reset } = figure;
  const about = problemWords[board.problem.id];
  const given = [...exercise.rule, ...exercise.assumptions].join(" ");
  labelBoards(exercise, figure);
  function giveUpOrRestart({ detail: clicks }: MouseEvent): void {
    if (!done) attempt(exercise, exercise.reveal());
    // The second half of a double click on "Show me" would wipe out what the first has shown.
    else if (clicks < 2) reset();
  }
  return html`<div class="quiz">
    <div class="heading"><span class="topic">${words.exercise} · ${exercise.searcher ?? about[session.language].title}</span>
      ${link && html`<a href=${link} target="_blank" rel="noopener" title=${about.label}>${session.words.open}${icon(arrow)}</a>`}</div>
    <div class="task"><p class="question">${rich(exercise.question)}</p>
      ${caption && html`<p>${caption}</p>`}<p class="note given">${given}</p>${above}</div>
    <div class="ground" .style=${`--least:${exercise.leastCell}`}>${boards}<p class="note more">${words.dragForMore}</p>
      ${legendList(session.palette, legendOf(session, board))}</div>
    <div class="reply">
      <div class="told ${session.playback.asking ? "brief" : ""}" aria-live=${engaged && !session.playback.playing ? "polite" : "off"}><div>${line(exercise)}</div></div>
      <div class="verdict" role="status">${verdictLine(exercise, prompt)}</div>
      <div class="bar">${done ? [playButton(session), scrubber(session)] : controls}
        <button class="other" @click=${giveUpOrRestart}>${done ? words.again : giveUp}</button>
      </div>
    </div></div>`;
}

/** Sets an exercise, and gives it with its markup. */
export async function startExercise(setting: Setting, root: ShadowRoot) {
  adoptStyles(root, styles);
  const exercise = await setExercise(setting);
  return { exercise, template: (figure: Figure): unknown => panel(exercise, figure) };
}

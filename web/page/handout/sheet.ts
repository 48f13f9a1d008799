// An exercise on paper, or its key.
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Language } from "../../content/language.ts";
import { problemNames } from "../../content/problems/names.ts";
import { legendList } from "../../element/legend-list.ts";
import { rich } from "../../element/markup.ts";
import { loadExtras, loadView } from "../../element/on-demand.ts";
import { sceneAt } from "../../element/picture.ts";
import { Counterexample } from "../../element/quiz/counterexample.ts";
import { mistakeLines } from "../../element/quiz/drawing-tools.ts";
import type { Exercise } from "../../element/quiz/exercise.ts";
import { setExercise } from "../../element/quiz/kinds.ts";
import { NextCell } from "../../element/quiz/next-cell.ts";
import { Session } from "../../element/session.ts";
import { unsolvedScene } from "../../render/scenes.ts";
import type { Board } from "../../state/board.ts";
import type { PlaybackView } from "../../state/link-keys.ts";
import { nameOf } from "../../views/common/markup.ts";
import type { LegendEntry } from "../../views/common/view.ts";
import { boardSvg, paperLegend, paperPalette } from "./drawing.ts";

export interface Sheet {
  board: Board;
  view: PlaybackView & { caption?: string };
  language: Language;
  isKey: boolean;
}

const blank = (label: string): TemplateResult => html`<p class="blank">${label}<span></span></p>`;

function turnList(exercise: NextCell, isKey: boolean): TemplateResult {
  const { board, session, turns } = exercise;
  const items = turns.map((_, turn) => {
    if (!isKey) return html`<li>(<span></span>,<span></span>)</li>`;
    const { replay, step } = exercise.momentOf(turn);
    const why = session.view?.explainStep({ replay, step: step + 1 }) ?? "";
    return html`<li><b>${nameOf(board, exercise.cellOf(turn))}</b> · ${rich(why.replaceAll("**", ""))}</li>`;
  });
  return html`<ol class=${isKey ? nothing : "blanks"}>${items}</ol>`;
}

function answerPart(exercise: Exercise, isKey: boolean): unknown {
  const { words, session, verdict } = exercise;
  if (exercise instanceof NextCell && exercise.turns.length > 0) return turnList(exercise, isKey);
  const told = exercise instanceof Counterexample && exercise.mistake?.[session.language];
  if (verdict) {
    return html`<p>${rich(verdict.say())}</p>${(told && html`<p>${told.wrong} ${told.mend}</p>`) || nothing}`;
  }
  return exercise instanceof Counterexample
    ? [blank(words.whyLine), blank("")]
    : blank(words.answerLine);
}

function picture(exercise: Exercise, title: string, tiles: LegendEntry[]): TemplateResult {
  const { session, board } = exercise;
  const { playback } = session;
  const palette = paperPalette(board);
  // Two searches cannot be told apart without colour, so a counterexample stands bare.
  const isBare = exercise instanceof Counterexample;
  const scene = isBare ? unsolvedScene(board) : sceneAt(session, board, "right", playback.step);
  const svg = boardSvg({ ...scene, marks: { ...scene.marks, current: [] } }, palette, title);
  return html`${unsafeHTML(svg)}${legendList(palette, isBare ? tiles : paperLegend(session, board, palette))}`;
}

/** It has a session of its own, so nothing that the user has tried or revealed is on it. */
export async function sheetOf({ board, view, language, isKey }: Sheet): Promise<TemplateResult> {
  const session = new Session();
  session.language = language;
  session.edit(board);
  await loadView(board.problem);
  const { signal } = new AbortController();
  const exercise = await setExercise({ session, view, signal, loadExtras });
  const tiles = paperLegend(session, board, paperPalette(board));
  if (isKey && !(exercise instanceof NextCell)) await exercise.reveal();

  const { words } = exercise;
  const { label, title } = problemNames[board.problem.id];
  const question =
    exercise instanceof NextCell
      ? words.listNext(exercise.turns.length, exercise.store)
      : exercise.question;
  const heading = exercise.searcher ?? `${label} · ${title[language]}`;
  return html`<div class="top"><h2>${isKey ? words.key : words.exercise}: ${heading}</h2>
      ${isKey ? nothing : blank(words.name)}</div>
    <p>${exercise.rule.join(" ")}</p>
    <p class="question">${rich(question)}</p>${view.caption && html`<p>${view.caption}</p>`}
    ${exercise instanceof Counterexample ? mistakeLines(exercise) : nothing}
    <p>${[...exercise.assumptions, words.coordinates].join(" ")}</p>
    ${picture(exercise, heading, tiles)}${answerPart(exercise, isKey)}`;
}

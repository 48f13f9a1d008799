// An exercise on paper, or its key.

import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Board } from "../../board/board.ts";
import { legendOf } from "../../display/legend.ts";
import { mistakeLines } from "../../element/exercise/drawing-tools.ts";
import { legendList, rich } from "../../element/markup.ts";
import { Counterexample } from "../../exercises/counterexample.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import { setExercise } from "../../exercises/index.ts";
import { NextCell } from "../../exercises/next-cell.ts";
import { problemWords } from "../../families/problems.ts";
import { loadView } from "../../families/views.ts";
import type { Linked } from "../../links/link.ts";
import { Session } from "../../model/session.ts";
import type { Palette } from "../../render/palette.ts";
import type { Language } from "../../words/language.ts";
import { answerPart, blank } from "./answers.ts";
import { boardSvg, paperLegend, paperPalette } from "./drawing.ts";
import { cellOnPaper, fitsOnPaper, isFilledIn, leastOnPaper } from "./paper.ts";
import { answerGrid, picturesOf } from "./pictures.ts";

export interface Sheet {
  board: Board;
  view: Omit<Linked, "problem">;
  language: Language;
  isKey: boolean;
}

/** The boards, at a size at which they can be worked from, or else a word that they cannot. */
function boards(
  exercise: Exercise,
  { view, isKey }: Sheet,
  heading: string,
  palette: Palette,
): TemplateResult {
  const { board, words } = exercise;
  const filledIn = isFilledIn(board.problem, view.quiz);
  const pictures = [
    ...picturesOf(exercise, isKey),
    ...(filledIn ? [answerGrid(exercise, isKey)] : []),
  ];
  const scenes = pictures.map(({ scene }) => scene);
  const least = leastOnPaper(board.problem, view.quiz, scenes);
  const cell = cellOnPaper(board.grid, view.quiz, pictures.length, least);
  // Any other key has its answer in words, however small its board.
  const isLost = !fitsOnPaper(board.grid, least) && (!isKey || filledIn);
  return html`${isLost ? html`<p><b>${words.tooLargeToPrint}</b></p>` : nothing}
    <div class="boards">${pictures.map(
      ({ title, scene }) =>
        html`<figure>${title && html`<figcaption>${title}</figcaption>`}${unsafeHTML(boardSvg(scene, palette, title ?? heading, cell))}</figure>`,
    )}</div>`;
}

/** It has a session of its own, so nothing that the user has tried or revealed is on it. */
export async function sheetOf(sheet: Sheet): Promise<TemplateResult> {
  const { board, view, language, isKey } = sheet;
  const session = new Session();
  session.configure({ language, listedLanguage: view.language });
  session.edit(board);
  await loadView(board.problem);
  const { signal } = new AbortController();
  const exercise = await setExercise({ session, view, signal });
  const tiles = legendOf(session, board);
  if (isKey && !(exercise instanceof NextCell)) await exercise.reveal();

  const { words } = exercise;
  const legend = exercise instanceof Counterexample ? tiles : legendOf(session, board);
  const palette = paperPalette(board, legend);
  const about = problemWords[board.problem.id];
  const question =
    exercise instanceof NextCell && exercise.turns.length > 0
      ? [
          words.listNext(exercise.turns.length, exercise.store),
          ...(exercise.layers?.length ? [words.listLayers] : []),
        ].join(" ")
      : exercise.question;
  const heading = exercise.searcher ?? `${about.label} · ${about[language].title}`;
  return html`<div class="top"><h2>${isKey ? words.key : words.exercise}: ${heading}</h2>
      ${isKey ? nothing : blank(words.name)}</div>
    <p>${exercise.rule.join(" ")}</p>
    <p class="question">${rich(question)}</p>${view.caption && html`<p>${view.caption}</p>`}
    ${exercise instanceof Counterexample ? mistakeLines(exercise) : nothing}
    <p>${[...exercise.assumptions, words.coordinates].join(" ")}</p>
    ${boards(exercise, sheet, heading, palette)}${legendList(palette, paperLegend(legend, palette))}
    ${answerPart(exercise, isKey)}`;
}

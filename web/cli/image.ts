import { type Board, contains, positionsIn } from "../board/board.ts";
import { counts, takesCount } from "../board/count.ts";
import { posterOf } from "../display/poster.ts";
import { GridError } from "../engine/grid-error.ts";
import { galleryGrid, type MistakeId } from "../engine/mistakes.ts";
import { problemOf } from "../engine/problems.ts";
import { type GridOptions, read } from "../engine/read.ts";
import type { Grid } from "../engine/types.ts";
import { listedLanguages, viewKeys } from "../links/keys.ts";
import type { Linked } from "../links/link.ts";
import { Session } from "../model/session.ts";
import { drawSvg } from "../render/svg-surface.ts";
import { languages } from "../words/language.ts";
import { phrase } from "../words/messages/index.ts";
import { Misuse, parseFlags, pathFlags, pathOptions } from "./flags.ts";
import { readInput } from "./input.ts";
import { note, printLine } from "./output.ts";
import { pngAddress } from "./png.ts";

type Figure = Omit<Linked, "problem">;

/** The options of a figure that a still image can show, each with what it takes. */
const figureOptions = {
  step: "a whole number or end",
  layer: "a whole number or all",
  wave: "a whole number or all",
  answer: "hidden",
  marks: 'cells, such as "1,1 0,4"',
  show: 'queue, code or "queue code"',
  language: listedLanguages.join(" or "),
  count: counts.join(" or "),
  caption: "a text",
  mistake: "the id of a classic mistake",
  order: "the letters U, D, L and R in some order",
  lang: languages.join(" or "),
  theme: "light or dark",
};

const figureFlags = Object.fromEntries(
  Object.keys(figureOptions).map((name) => [name, { type: "string" }]),
) as Record<keyof typeof figureOptions, { type: "string" }>;

function figureOf(values: Record<string, unknown>): Figure {
  const given = Object.entries(figureOptions).filter(([name]) => values[name] !== undefined);
  return Object.fromEntries(
    given.map(([name, takes]) => {
      const [[form, meaning], text] = [viewKeys[name], `${values[name]}`];
      if (!form.test(text)) throw new Misuse(`--${name} takes ${takes}, not "${text}".`);
      return [name, meaning(text)];
    }),
  );
}

/** With no grid, a mistake takes the smallest one that exposes it, as in a figure. */
async function boardOf(
  positionals: string[],
  options: GridOptions,
  mistake?: string,
): Promise<[Board, Grid[]?]> {
  const wantsNoGrid = mistake && positionals.length === 1 && process.stdin.isTTY;
  const { problem: id, text } = wantsNoGrid
    ? { problem: problemOf(positionals[0]).id, text: "" }
    : await readInput("image", positionals);
  const problem = problemOf(id);
  if (mistake && !text.trim()) {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const grid = await galleryGrid(id, mistake as MistakeId);
    return [{ problem, grid: { ...grid, ...Object.fromEntries(given) } }];
  }
  const { grid, cases, messages } = await read(id, text, options);
  for (const message of messages) note(phrase("en", message));
  if (cases.length > (problem.caseCount || 1))
    note(`The image shows the first of the ${cases.length} cases.`);
  return [{ problem, grid }, cases];
}

/** A session that shows the figure, with its answer and, if it needs one, its recording. */
async function sessionOf(board: Board, figure: Figure, cases?: Grid[]): Promise<Session> {
  // A session reports its own errors in the browser's way, which Node lacks.
  globalThis.reportError = (error) => {
    throw error;
  };
  const session = new Session();
  const { playback } = session;
  session.configure({ language: figure.lang ?? "en" });
  session.edit(board);
  session.cases.hold(cases);
  await session.until(() => (session.isSolved && session.cases.areSolved) || session.error);
  if (session.error) throw new GridError(session.error);

  playback.show(figure);
  const { step, layer, wave, mistake, show } = figure;
  if ((step ?? layer ?? wave ?? mistake ?? show) !== undefined) await playback.load();
  if (session.error) throw new GridError(session.error);
  if (playback.unavailable) throw new Misuse(session.words.tooLargeToPlay);
  for (const key of ["layer", "wave"] as const) {
    if (figure[key] !== playback.view[key])
      throw new Misuse(`This figure has no ${key} ${figure[key]}.`);
  }
  return session;
}

/** `gridwave image`, given the arguments after its name. */
export async function image(args: string[]): Promise<void> {
  const flags = { ...pathFlags, ...figureFlags, parents: { type: "boolean" } } as const;
  const { values, positionals } = parseFlags(args, flags);
  const figure = { ...figureOf(values), parents: values.parents };
  const [board, cases] = await boardOf(positionals, pathOptions(values), figure.mistake);
  const outside = positionsIn(figure.marks).find((at) => !contains(board.grid, at));
  if (outside) throw new Misuse(`--marks names ${outside}, which is outside the grid.`);
  if (figure.count && !takesCount(board.problem, figure.mistake))
    throw new Misuse("--count is for moves from one start, and not for a mistake in counting.");

  const session = await sessionOf(board, figure, cases);
  const { step } = session.playback;
  const poster = posterOf(session, board, {
    ...figure,
    theme: figure.theme ?? "light",
    steps: [step],
  });
  await printLine([drawSvg(poster, (surface) => poster.paint(surface, step), pngAddress)]);
}

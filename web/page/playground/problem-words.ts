import { byFamily } from "../../element/on-demand.ts";
import type { Problem } from "../../engine/problems.ts";
import type { ProblemWords } from "../../families/common/problems.ts";
import { importWords } from "../../families/import-words.ts";
import type { App } from "./app.ts";

const { loaded, load } = byFamily<Record<string, ProblemWords>>(
  async (kind) => (await importWords[kind]()).words,
);

export const loadWords = async (problem: Problem): Promise<ProblemWords> =>
  (await load(problem))[problem.id];

const blank: ProblemWords = { rule: { en: "", ko: "" }, examples: [] };

/** A problem's rule and examples: blank until they have been downloaded. */
export const wordsOf = ({ kind, id }: Problem): ProblemWords => loaded[kind]?.[id] ?? blank;

/** Downloads the words of each problem that the board comes to show. */
export function followWords(app: App): void {
  let last: Problem | undefined;
  app.session.addEventListener("change", () => {
    const problem = app.session.board?.problem;
    if (problem && problem !== last) load(problem).then(() => app.changed(), app.report);
    last = problem;
  });
}

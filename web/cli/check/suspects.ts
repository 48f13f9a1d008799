import { type MistakeId, mistakeWords } from "../../content/mistakes.ts";
import { compare, diagnose } from "../../engine/mistakes.ts";
import type { Grid, ProblemId } from "../../engine/types.ts";
import { isSmall } from "./attempt.ts";
import { accepts } from "./judge.ts";

export interface Suspects {
  /** The classic mistakes that print the same wrong output, the likeliest first. */
  mistakes: MistakeId[];
  /** The one that stands out, if any does. */
  prime?: MistakeId;
  text?: string;
}

/** On how many of the grids that the program passed this mistake would have failed. */
async function alibis(problem: ProblemId, mistake: MistakeId, passed: Grid[]): Promise<number> {
  let count = 0;
  for (const grid of passed.filter(isSmall).slice(0, 60)) {
    const { wrong } = await compare(problem, mistake, grid);
    if (!(await accepts(problem, grid, wrong.output))) count++;
  }
  return count;
}

function wordsFor(likely: MistakeId[], unlikely: MistakeId[]): string {
  const subject = likely.length === 1 ? "A classic mistake gives" : "These classic mistakes give";
  const described = likely.map((id) => {
    const { title, wrong, mend } = mistakeWords[id].en;
    return `\n  ${title}\n    ${wrong}\n    ${mend}`;
  });
  const titles = unlikely.map((id) => mistakeWords[id].en.title).join("; ");
  const rest = titles && `\nLess likely, going by the grids that it passed: ${titles}.`;
  return `${subject} exactly this output. That is a hint, not a diagnosis.${described.join("")}${rest}`;
}

/** On a tiny grid many mistakes print the same, so the grids that passed tell them apart. */
export async function suspectsOf(
  problem: ProblemId,
  grid: Grid,
  actual: string,
  passed: Grid[],
): Promise<Suspects> {
  const { matches, misspaced, untried } = await diagnose(problem, grid, actual);
  if (misspaced) return { mistakes: [], text: "The values are right, but not their spacing." };
  if (untried) return { mistakes: [] };
  if (matches.length === 0) return { mistakes: [], text: "No classic mistake gives this output." };

  const ranked = await Promise.all(
    matches.map(async (id) => ({ id, alibis: await alibis(problem, id, passed) })),
  );
  ranked.sort((a, b) => a.alibis - b.alibis);
  const mistakes = ranked.map(({ id }) => id);
  const tied = ranked.filter((suspect) => suspect.alibis === ranked[0].alibis).length;
  return {
    mistakes,
    prime: tied === 1 ? mistakes[0] : undefined,
    text: wordsFor(mistakes.slice(0, tied), mistakes.slice(tied)),
  };
}

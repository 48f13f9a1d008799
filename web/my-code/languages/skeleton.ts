import { samples } from "../../engine/generated/samples.ts";
import type { ProblemId } from "../../engine/types.ts";
import { signatureOf } from "./driver.ts";
import { type ProgrammingLanguage, programmingLanguages } from "./index.ts";

/** What the judge expects of a program: its function, or else a sample of what it reads and prints. */
export function skeletonOf(
  problem: ProblemId,
  language: ProgrammingLanguage,
  words: { reads: string; prints: string },
): string {
  const { skeleton, lineComment } = programmingLanguages[language];
  const signature = signatureOf(problem);
  if (signature) return skeleton.function(signature);
  const [sample] = samples
    .filter((each) => each.problem === problem)
    .sort((one, other) => one.input.length - other.input.length);
  if (!sample) return skeleton.program;
  const indented = (text: string): string[] =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => `  ${line}`);
  const comment = [words.reads, ...indented(sample.input), words.prints, ...indented(sample.output)]
    .map((line) => `${lineComment} ${line}\n`)
    .join("");
  return `${comment}\n${skeleton.program}`;
}

/** The problem whose function the source defines, if that is plainly another one. */
export function problemNamedIn(
  source: string,
  chosen: ProblemId,
  problems: readonly ProblemId[],
): ProblemId | undefined {
  const defines = (problem: ProblemId): boolean => {
    const signature = signatureOf(problem);
    return !!signature?.inClass && new RegExp(`\\b${signature.name}\\b`).test(source);
  };
  const isLeetCodeStyle = /\bclass Solution\b|@param\b|ColSize\b/.test(source);
  if (!isLeetCodeStyle || defines(chosen)) return undefined;
  const named = problems.filter(defines);
  return named.length === 1 ? named[0] : undefined;
}

import { type Problem, problemTable } from "../../engine/problems.ts";
import { problemWords } from "../../families/problems.ts";
import { topicOf } from "../../families/topics.ts";
import { type Language, languages } from "../../words/language.ts";
import { judgeAliases, pickerWords } from "../../words/picker.ts";

/**
 * Hangul is taken apart into its letters, so that a syllable matches while it is being typed.
 * Punctuation only parts words, but for the star of A*.
 */
const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=\d)\s*번|algorithms?|알고리즘/gi, " ")
    .replace(/['’]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\ba[\s-]*(?:[*∗★☆⭐]|star)/g, "astar")
    .match(/\d+|[a-z]+|[^\P{L}a-z]+/gu) ?? [];

const judgeOf = ({ id }: Problem): string => id.split("-")[0];
const numberOf = ({ id }: Problem): string => id.split("-")[1] ?? "";

/** The end of the statement's address: a number, or LeetCode's name for the problem. */
const slugOf = ({ id }: Problem): string => problemWords[id].url?.match(/([\w-]+)\/?$/)?.[1] ?? "";

const judgesHost = /\b(acmicpc|boj|leetcode|programmers|cses)\.(?:net|kr|com|cn|co\.kr|fi)(\/\S*)/i;

/** Any of a problem's pages counts: its statement, its submissions, or a short link. */
function isAt(problem: Problem, host: string, rest: string): boolean {
  const parts = rest.replace(/\?.*\bproblem_id=/, "/");
  const isItsJudge = judgeOf(problem) === host.replace("acmicpc", "boj");
  return isItsJudge && parts.split(/[?#&]/)[0].split("/").includes(slugOf(problem));
}

function namesOf(problem: Problem): string[] {
  const words = problemWords[problem.id];
  const titles = languages.map((language) => words[language].title);
  return [words.label, ...titles, slugOf(problem), ...(words.aliases ?? [])];
}

/** How well a problem answers to the words: 0 not at all, 1 by its topic, 2 in part, 3 exactly. */
function fit(problem: Problem, asked: string[]): number {
  const names = namesOf(problem).map(wordsOf);
  const own = [...names, ...(judgeAliases[judgeOf(problem)] ?? []).map(wordsOf)];
  const topic = topicOf(problem);
  const topics = [
    ...languages.map((language) => topic[language].name),
    ...(topic.aliases ?? []),
  ].map(wordsOf);
  // People space a Korean title as they please, so a word may run across the spaces of a name.
  const isIn = (name: string[], word: string): boolean =>
    /^[\da-z]/.test(word)
      ? name.some((_, from) => name.slice(from).join("").startsWith(word))
      : name.join("").includes(word);
  const areIn = (all: string[][]): boolean =>
    asked.every((word) => all.some((name) => isIn(name, word)));

  if (!areIn(own)) return areIn([...own, ...topics]) ? 1 : 0;
  const isExact =
    asked.includes(numberOf(problem)) || names.some((name) => name.join("") === asked.join(""));
  return isExact ? 3 : 2;
}

/** The problems that a number, a name in either language or an address may mean, the best first. */
export function findProblems(query: string, language: Language): Problem[] {
  const [, host, rest] = query.toLowerCase().match(judgesHost) ?? [];
  if (host) return problemTable.filter((problem) => isAt(problem, host, rest));
  const asked = wordsOf(query);
  if (asked.length === 0) return [];
  const isUsual = (problem: Problem): number =>
    +(judgeOf(problem) === pickerWords[language].usualJudge);
  return problemTable
    .map((problem) => ({ problem, score: fit(problem, asked) }))
    .filter(({ score }) => score > 0)
    .sort(
      (one, other) =>
        other.score - one.score ||
        (one.score === 3 ? isUsual(other.problem) - isUsual(one.problem) : 0),
    )
    .map(({ problem }) => problem);
}

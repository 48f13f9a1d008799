// The outcome of a check, as text. What the page says too comes from the page's tables.
import type { MistakeId } from "../../engine/mistakes.ts";
import type { Grid } from "../../engine/types.ts";
import { mistakeWords } from "../../families/mistakes.ts";
import type { Attempt, CheckResult, Failure } from "../../my-code/check/result.ts";
import type { Crash, Limitation } from "../../my-code/check/runner.ts";
import { remedyFor } from "../../my-code/languages/errors.ts";
import { headingOf } from "../../my-code/words/account.ts";
import { explanationWords } from "../../my-code/words/explanation.ts";
import { explainCrash, faultWords } from "../../my-code/words/faults.ts";
import { describePace } from "../../my-code/words/pace.ts";
import { inSeconds, plain, sizeOf } from "../../my-code/words/phrase.ts";
import { verdictWords } from "../../my-code/words/verdicts.ts";
import { diagnosisWords } from "../../words/diagnosis.ts";
import type { Language } from "../../words/language.ts";
import type { Options } from "./options.ts";
import { reportWords } from "./words.ts";

const [longestLink, widest, mostLines] = [8000, 160, 40];

/** Control characters become visible, so that a program's output cannot steer the terminal. */
export function printable(line: string): string {
  const cut = line.length > widest ? `${line.slice(0, widest)}…` : line;
  return cut.replace(/(?!\t)\p{Cc}/gu, (control) => {
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
}

/** The first and last lines of a text that may be huge, indented for a report. */
export function excerpt(text: string, lang: Language, head = mostLines, tail = 0): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const skipped = lines.length - head - tail;
  const shown =
    skipped > 1
      ? [
          ...lines.slice(0, head),
          reportWords[lang].moreLines(skipped),
          ...lines.slice(head + skipped),
        ]
      : lines;
  return shown.map((line) => `  ${printable(line)}`.trimEnd()).join("\n");
}

export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("\n\n");

/** Such as "2 × 5", or "2 × 5, 1 × 1, 3 × 3, …". */
export const sizesOf = (cases: Grid[]): string =>
  [...cases.slice(0, 3).map(sizeOf), ...(cases.length > 3 ? ["…"] : [])].join(", ");

export function passReport(result: CheckResult, lang: Language): string {
  const [words, own] = [verdictWords[lang], reportWords[lang]];
  const { problem, seed, passed, pace, skipped, noisy } = result;
  const title = pace?.slow ? words.passedSlowly : skipped[0] ? words.passedSome : words.passed;
  const speed = pace ? `\n${describePace(words, pace, sizesOf(pace.trial.cases))}` : "";
  const left = new Set(skipped.slice(0, 10).map(({ trial }) => `\n  ${sizesOf(trial.cases)}`));
  const reasons = new Set(skipped.map(({ limitation }) => onLimitation(limitation, lang)));
  return paragraphs(
    `${passed > 0 ? title(passed) : words.verdict.inconclusive} (${problem}, ${own.seed(seed)})${speed}`,
    skipped[0] &&
      `${words.skipped(skipped.length)} ${[...reasons].join(" ")}${passed > 0 ? [...left].join("") : ""}`,
    noisy && words.noisy,
    passed > 0 && `${words.evidence}\n${own.tryMore}`,
  );
}

function onLimitation({ reason, name }: Limitation, lang: Language): string {
  const own = reportWords[lang];
  if (reason === "argument-order") return faultWords[lang].limitation[reason]();
  if (reason === "slow-machine") return own.slowMachine;
  if (reason === "stack") return own.smallStack;
  return reason === "memory" ? own.littleMemory : own.lacks(name);
}

function headline(attempt: Attempt, lang: Language): string {
  const { title, where } = headingOf(attempt, lang);
  const heading = verdictWords[lang].heading(title, where).join("");
  if (attempt.run.ending !== "crash") return heading;
  const { status, excess, line } = attempt.run.crash;
  if (!excess && status !== undefined) return `${heading}: ${reportWords[lang].endedBy(status)}`;
  return line ? `${heading} (${reportWords[lang].line(line)})` : heading;
}

function circumstances({ passed }: CheckResult, failure: Failure, lang: Language): string {
  const words = verdictWords[lang];
  const { verdict, trial, limit, minimal } = failure;
  const notes = [
    verdict === "time-out" && words.noAnswerIn(inSeconds(limit)),
    verdict === "endless-output" && words.floods,
    passed > 0 && words.passedFirst(passed),
    trial.stage === "samples" && words.failsSample(trial.name),
    !minimal && words.notMinimal,
  ];
  return notes.filter(Boolean).join(" ");
}

/** Where two outputs part, if they are too long to compare by eye. */
function firstDifference({ expected, actual }: Attempt, lang: Language): string | undefined {
  if (expected.length < 60) return undefined;
  const lines = actual.split("\n").map((line) => line.trimEnd());
  const wanted = expected.split("\n");
  const line = wanted.findIndex((text, at) => text !== lines[at]);
  if (line < 0) return reportWords[lang].endsAfter(wanted.length);
  const column = [...wanted[line], "\n"].findIndex((symbol, at) => symbol !== lines[line]?.[at]);
  return reportWords[lang].differsAt(line + 1, Math.min(column, wanted[line].length) + 1);
}

function onMistakes(ids: MistakeId[], lang: Language): string {
  if (ids.length === 0) return reportWords[lang].noMistake;
  const described = ids.map((id) => {
    const { title, wrong, advice } = mistakeWords[id][lang];
    return `\n  ${title}\n    ${wrong}\n    ${advice}`;
  });
  return `${explanationWords[lang].answersAlike}${described.join("")}\n${diagnosisWords[lang].onlyAHint}`;
}

function onSlowness({ listingSeconds, transposedSeconds }: Failure, lang: Language): string {
  if (transposedSeconds) return verdictWords[lang].transposedTook(inSeconds(transposedSeconds));
  return listingSeconds === undefined
    ? reportWords[lang].raiseTimeout
    : verdictWords[lang].listingNeeds(inSeconds(listingSeconds));
}

function onCrash(crash: Crash, lang: Language): string {
  const own = reportWords[lang];
  const { cause, name, excess } = crash;
  const explained = explainCrash(faultWords[lang], crash);
  if (excess || (cause !== "bad-access" && cause !== "recursion")) return explained;
  // Outside the browser, a stack that overflows is a bad access too.
  const text = cause === "bad-access" ? own.badAccess : explained;
  const remedy = remedyFor(name);
  return remedy ? `${text} ${own.remedy(remedy)}` : text;
}

/** What to look for. */
function adviceOn(failure: Failure, lang: Language): string | undefined {
  const { verdict, slip, run } = failure;
  if (slip) return plain(verdictWords[lang].slip(slip));
  if (run.ending === "crash") return onCrash(run.crash, lang);
  if (verdict === "wrong-answer") return onMistakes(failure.mistakes, lang);
  return verdict === "time-out" ? onSlowness(failure, lang) : undefined;
}

function yours(actual: string, lang: Language, lines: number): string {
  const words = verdictWords[lang];
  return actual ? `${words.actual}\n${excerpt(actual, lang, lines)}` : words.printsNothing;
}

function cornerCaseReport(corner: Attempt, lang: Language): string {
  const words = verdictWords[lang];
  const { verdict, cases, input, expected, actual } = corner;
  const outputs = `\n${words.expected}\n${excerpt(expected, lang, 4)}\n${yours(actual, lang, 4)}`;
  return `${words.alsoFails(sizeOf(cases[0]))}\n${headline(corner, lang)}
${excerpt(input, lang)}${verdict === "wrong-answer" ? outputs : ""}`;
}

export function failureReport(
  result: CheckResult,
  failure: Failure,
  { problem, site, lang, link }: Options & { link: string },
): string {
  const [words, own] = [verdictWords[lang], reportWords[lang]];
  const { verdict, cases, input, expected, run, cornerCase } = failure;
  const isWrong = verdict === "wrong-answer";
  const actual = verdict === "endless-output" ? run.stdout.slice(0, 4096) : failure.actual;
  const anyPathWillDo = problem.output === "directions";
  const isCut = input.split("\n").length > mostLines || cases.some(({ cols }) => cols > 40);
  // An array reads as a picture only with a row to a line.
  const picture = input.replaceAll("],[", "],\n [");

  return paragraphs(
    `${headline(failure, lang)}\n${circumstances(result, failure, lang)}`.trimEnd(),
    `${words.input}\n${isCut ? excerpt(picture, lang, 12, 1) : excerpt(picture, lang)}`,
    `${words.expected}${anyPathWillDo ? ` (${own.anyPath})` : ""}\n${excerpt(expected, lang, isCut ? 6 : mostLines)}`,
    (isWrong || actual) && yours(actual, lang, isWrong && !isCut ? mostLines : 6),
    isWrong && !anyPathWillDo && firstDifference(failure, lang),
    run.stderr.trim() && `${words.stderr}\n${excerpt(run.stderr, lang, 8, 6)}`,
    result.noisy && words.noisy,
    adviceOn(failure, lang),
    cornerCase && cornerCaseReport(cornerCase, lang),
    link.length <= longestLink
      ? `${own.seeSolved(cases.length)}${site ? "" : ` (${own.serveFirst})`}:\n${link}`
      : own.longLink,
    isCut && own.cutShort,
  );
}

import { html, nothing } from "lit/html.js";
import type { Source } from "../../model/source.ts";
import { showCase } from "../../page/playground/cases-panel.ts";
import type { Attempt, CheckResult, Failure, Verdict } from "../check/result.ts";
import type { BuildError, Limitation } from "../check/runner.ts";
import { signatureOf } from "../languages/drivers/signature.ts";
import { explainBuildError, explainCrash, faultWords } from "../words/faults.ts";
import { sizeOf } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import { type Card, commandLine } from "./card.ts";
import type { BoardAttempt } from "./check.program.ts";
import type { Outcome } from "./checks.ts";
import { languageNames } from "./languages.ts";
import { inSeconds, link, phrased, textBlock } from "./markup.ts";
import type { MyCode } from "./my-code.ts";

const tones = { passed: "good", inconclusive: "unsure" } as Record<string, Card["tone"]>;

/** It fits in a sentence. */
const isBrief = (output: string): boolean => /^.{0,24}$/.test(output);

function lineLink({ app, code, editor, outcome }: MyCode, line?: number): unknown {
  if (!line || !outcome || !code.is(outcome.program)) return nothing;
  return link(faultWords[app.language].goToLine(line), () => editor.goToLine(line));
}

function limitationWords(mode: MyCode, { reason, name }: Limitation): string {
  return faultWords[mode.app.language].limitation[reason](name);
}

/** What happened in one run, in a sentence or two. */
function account(mode: MyCode, attempt: Attempt): unknown {
  const { language } = mode.app;
  const words = verdictWords[language];
  const { verdict, run, actual, expected, limit, listingSeconds } = attempt;
  if (run.ending === "inconclusive") return limitationWords(mode, run.limitation);
  if (run.ending === "crash") {
    const said = [run.crash.name, run.crash.message].filter(Boolean).join(": ").slice(0, 200);
    return html`${explainCrash(faultWords[language], run.crash)} ${said ? html`<code>${said}</code>` : nothing}`;
  }
  if (verdict === "endless-output") return words.floods;
  if (verdict === "time-out") {
    const listing = listingSeconds
      ? words.listingTook(inSeconds(Math.max(0.01, listingSeconds)))
      : "";
    return `${words.noAnswerIn(inSeconds(limit))} ${listing}`;
  }
  if (verdict === "passed") return isBrief(actual) ? phrased(words.printsRight(actual)) : undefined;
  if (!actual) return words.printsNothing;
  if (!isBrief(actual) || !isBrief(expected)) return words.printsOther;
  return phrased(words[signatureOf(mode.code.problem) ? "returns" : "prints"](actual, expected));
}

/** The outputs that the sentence does not hold. */
function outputs(mode: MyCode, { verdict, run, actual, expected, printed }: Attempt): unknown {
  const words = verdictWords[mode.app.language];
  const isAnswered = verdict === "passed" || verdict === "wrong-answer";
  const isInSentence = isAnswered && actual && isBrief(actual) && isBrief(expected);
  const isWrong = verdict === "wrong-answer";
  return html`${isWrong && !isInSentence ? textBlock(words.expected, expected) : nothing}
    ${isInSentence ? nothing : textBlock(words.actual, actual, isWrong ? expected : undefined)}
    ${textBlock(words.printed, printed)}
    ${run.ending === "crash" && run.crash.line ? nothing : textBlock(words.stderr, run.stderr)}`;
}

const crashLine = ({ run }: Attempt): number | undefined =>
  run.ending === "crash" ? run.crash.line : undefined;

function failureCard(mode: MyCode, { problem, passed }: CheckResult, failure: Failure): Card {
  const { app, board, checks } = mode;
  const words = verdictWords[app.language];
  const { verdict, cases, grid, input, trial, minimal } = failure;
  const notes = [
    trial.stage === "previous" && words.stillFails,
    passed > 0 && words.passedFirst(passed),
    trial.stage === "samples" && words.failsSample(trial.name),
    !minimal && words.notMinimal,
  ];
  return {
    tone: "bad",
    title: words.verdict[verdict],
    where: cases.length > 1 ? words.onCases(cases.length) : words.onGrid(sizeOf(grid)),
    lead: account(mode, failure),
    body: html`<div class="row"><span class="note">${notes.filter(Boolean).join(" ")}</span>
      ${link(words.copyInput, () => app.copy(`${input}\n`))}${lineLink(mode, crashLine(failure))}
      ${board.grid === grid ? nothing : link(words.showGrid, () => checks.showFailure(problem, failure))}</div>`,
    blocks: html`${textBlock(words.input, input)}${outputs(mode, failure)}`,
  };
}

function skippedCard(mode: MyCode, { passed, skipped }: CheckResult): Card {
  const words = verdictWords[mode.app.language];
  const reasons = new Set(skipped.map(({ limitation }) => limitationWords(mode, limitation)));
  return {
    tone: "unsure",
    title: words.verdict.inconclusive,
    where: passed > 0 ? `· ${words.passedSome(passed)}` : "",
    lead: `${words.skipped(skipped.length)} ${[...reasons].join(" ")}`,
    body: html`<p class="note">${words.useCommand}</p>${commandLine(mode)}`,
  };
}

function passCard(
  mode: MyCode,
  { verdict, passed, stopped, slowest, seed, noisy }: CheckResult,
): Card {
  const words = verdictWords[mode.app.language];
  if (verdict !== "passed") return { title: words.stopped, lead: words.stoppedEarly(passed) };
  const seconds = inSeconds(Math.max(0.01, slowest?.seconds ?? 0));
  const timing = slowest && words.slowest(seconds, sizeOf(slowest.trial.cases[0]));
  return {
    tone: "good",
    title: stopped ? words.passedSome(passed) : words.passed(passed),
    lead: `${words.tried} ${stopped ? words.stoppedAtLargest : words.triedLargest}`,
    body: html`<p>${words.evidence}</p>
      <div class="row"><span class="note">${timing} ${noisy ? words.noisy : ""}</span>
        ${link(words.tryOthers, () => mode.findBug(seed + 1))}</div>`,
  };
}

const fairVerdict = ({ verdict, unfair }: BoardAttempt): Verdict =>
  unfair ? "inconclusive" : verdict;

function caseButtons(mode: MyCode, attempts: BoardAttempt[]): unknown {
  const { app, board } = mode;
  const words = verdictWords[app.language];
  const signs = { passed: "✓", inconclusive: "?" } as Record<string, string>;
  function button(attempt: BoardAttempt, at: number): unknown {
    const verdict = fairVerdict(attempt);
    return html`<button class="small" aria-pressed=${attempt.cases[0] === board.grid}
      aria-label="${words.caseNumber(at + 1)}: ${words.verdict[verdict]}"
      @click=${() => showCase(app, app.boards.source as Source, at)}>
      <b class=${tones[verdict] ?? "bad"}>${signs[verdict] ?? "✗"}</b>${at + 1}</button>`;
  }
  return html`<div class="row tried-cases">${attempts.map(button)}</div>`;
}

function runCard(mode: MyCode, attempts: BoardAttempt[], shown: BoardAttempt): Card {
  const words = verdictWords[mode.app.language];
  const { verdict } = shown;
  const right = attempts.filter((attempt) => attempt.verdict === "passed").length;
  const isList = attempts.length > 1;
  const note = shown.unfair ? words.unlikeJudge : right === attempts.length && words.oneGridOnly;
  return {
    tone: tones[fairVerdict(shown)] ?? "bad",
    title: words.verdict[fairVerdict(shown)],
    where: isList ? words.onCase(attempts.indexOf(shown) + 1) : words.onThisGrid,
    lead: account(mode, shown),
    body: html`${isList ? html`<p class="note">${words.rightOn(right, attempts.length)}</p>${caseButtons(mode, attempts)}` : nothing}
      ${note ? html`<p class="note">${note}</p>` : nothing}
      ${crashLine(shown) ? html`<div class="row">${lineLink(mode, crashLine(shown))}</div>` : nothing}
      ${verdict === "inconclusive" ? html`<p class="note">${words.useCommand}</p>${commandLine(mode)}` : nothing}`,
    blocks: outputs(mode, shown),
  };
}

/** Cases that are each right alone, and have failed as one input. */
function togetherCard(mode: MyCode, attempt: BoardAttempt): Card {
  const words = verdictWords[mode.app.language];
  return {
    tone: tones[fairVerdict(attempt)] ?? "bad",
    title: words.verdict[fairVerdict(attempt)],
    where: words.onCases(attempt.cases.length),
    lead: account(mode, attempt),
    body: html`<p class="note">${attempt.unfair ? words.unlikeJudge : words.rightAlone}</p>`,
    blocks: outputs(mode, attempt),
  };
}

function buildErrorCard(mode: MyCode, { line, message }: BuildError): Card {
  const words = faultWords[mode.app.language];
  const isCompiled = mode.code.language === "cpp" || mode.code.language === "c";
  return {
    tone: "bad",
    title: isCompiled ? words.notBuilt : words.syntaxError,
    where: line ? words.onLine(line) : "",
    lead: explainBuildError(words, message),
    body: html`${textBlock(words.message, message)}<div class="row">${lineLink(mode, line)}</div>`,
  };
}

export function verdictCard(mode: MyCode, outcome: Outcome): Card {
  switch (outcome.kind) {
    case "checked": {
      const { result } = outcome;
      if (result.failure) return failureCard(mode, result, result.failure);
      return result.skipped.length > 0 ? skippedCard(mode, result) : passCard(mode, result);
    }
    case "ran":
      if (outcome.together && outcome.together.verdict !== "passed")
        return togetherCard(mode, outcome.together);
      return runCard(mode, outcome.attempts, mode.attempt as Attempt);
    case "notBuilt":
      return buildErrorCard(mode, outcome.error);
    case "cannotRun": {
      const words = faultWords[mode.app.language];
      return {
        tone: "unsure",
        title: words.cannotRun,
        lead: words.sandbox[outcome.error.reason](languageNames[mode.code.language]),
        body: html`<p class="note">${words.orCommand}</p>${commandLine(mode)}`,
      };
    }
  }
}

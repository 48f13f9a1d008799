// What the card at the top of the stage says: before a check, during one, and after.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { cellsIn } from "../check/attempt.ts";
import type { Attempt, CheckResult, Failure, Pace, Verdict } from "../check/result.ts";
import type { BuildError, Limitation } from "../check/runner.ts";
import { nameOf, programmingLanguages } from "../languages/index.ts";
import { PasteError } from "../languages/submittable.ts";
import { accountOf, headingOf, outputsOf } from "../words/account.ts";
import { explanationWords } from "../words/explanation.ts";
import { explainBuildError, faultWords } from "../words/faults.ts";
import { onwardWords } from "../words/onward.ts";
import { describePace } from "../words/pace.ts";
import { sizeOf } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import { causeSteps, findingSteps, lineLink } from "./cause-step.ts";
import type { BoardAttempt } from "./check.program.ts";
import type { Activity, CheckOutcome } from "./checks.ts";
import { commandLine, javaCard } from "./command-card.ts";
import { fixSteps } from "./fix-step.ts";
import { type Card, link, megabytes, phrased, plainText, textBlock } from "./markup.ts";
import type { MyCode } from "./my-code.ts";
import { tickNote } from "./onward.ts";

function introCard(mode: MyCode): Card {
  const { page, code, words } = mode;
  if (!mode.canRun) return javaCard(mode);
  const bytes = mode.headStart.downloads[code.language];
  const firstUse = bytes && words.firstUse(nameOf(code.language), megabytes(bytes));
  return {
    title: code.isEmpty ? onwardWords[page.language].writeIt : words.introTitle,
    lead: words.intro,
    body: firstUse ? html`<p class="note">${firstUse}</p>` : nothing,
  };
}

type Doing = Card & { detail?: string; fraction?: number };

function doing({ page, code, words }: MyCode, activity: Activity): Doing {
  const name = nameOf(code.language);
  const stages = verdictWords[page.language].stage;
  switch (activity.stage) {
    case "download": {
      const { loaded, total } = activity;
      const detail = words.downloaded(megabytes(loaded), megabytes(total));
      return { title: words.downloading(name), detail, fraction: loaded / total };
    }
    case "start":
      return { title: words.starting(name) };
    case "compile":
      return { title: `${stages.compile}…`, detail: words.compilingTakes };
    case "running":
      return { title: words.running, fraction: activity.fraction };
    case "timing":
      return { tone: "good", title: words.noneFailed(activity.passed), lead: `${stages.timing}…` };
    case "stuck":
    case "shrinking":
    case "diagnosing":
      return { title: words[activity.stage], detail: words.onOwnGrid(sizeOf(activity.cases[0])) };
    default: {
      const { stage, trial, done, total, passed } = activity;
      const count = {
        detail: `${done + 1} / ${total} · ${sizeOf(trial.cases[0])}`,
        fraction: done / total,
      };
      const isSmall = stage !== "middle" && stage !== "largest";
      if (isSmall) return { title: `${stages[stage]}…`, ...count };
      return { tone: "good", title: words.noneFailed(passed), lead: words.tryingLargest, ...count };
    }
  }
}

function progressCard(mode: MyCode, activity: Activity): Card {
  const { detail, fraction, ...card } = doing(mode, activity);
  function stop(): void {
    mode.checks.stop();
    document.querySelector<HTMLElement>(".find")?.focus({ preventScroll: true });
  }
  const body = html`<div class="working">
      <progress aria-label=${card.title} value=${fraction ?? nothing}></progress>
      <button @click=${stop}>${mode.words.stop}</button></div>
    <p class="note detail">${detail}</p>`;
  return { ...card, body };
}

const tones = { passed: "good", inconclusive: "unsure" } as Record<string, Card["tone"]>;

/** The outputs that the sentence does not hold. */
const outputs = ({ page }: MyCode, attempt: Attempt): unknown[] =>
  outputsOf(attempt, page.language).map(({ title, text, other }) => textBlock(title, text, other));

const account = ({ page, code }: MyCode, attempt: Attempt): unknown =>
  phrased(accountOf(attempt, code.problem, page.language));

const limitationWords = ({ page }: MyCode, { reason, name }: Limitation): string =>
  faultWords[page.language].limitation[reason](name);

const crashLine = ({ run }: Attempt): number | undefined =>
  run.ending === "crash" ? run.crash.line : undefined;

/** A corner of a longer input would say nothing. */
const mostInputLines = 12;

function failureCard(mode: MyCode, { problem, passed }: CheckResult, failure: Failure): Card {
  const { page, board, checks } = mode;
  const words = verdictWords[page.language];
  const { grid, input, trial, minimal } = failure;
  const corner = failure.cornerCase?.cases[0];
  function runOnCorner(): void {
    if (corner) checks.showGrid(problem, corner);
    mode.run();
  }
  const isShort = input.split("\n").length <= mostInputLines;
  const isShown = board.grid === grid || mode.replay;
  const notes = [
    trial.stage === "previous" && words.stillFails,
    passed > 0 && words.passedFirst(passed),
    trial.stage === "samples" && words.failsSample(trial.name),
    !minimal && words.notMinimal,
  ];
  return {
    tone: "bad",
    ...headingOf(failure, page.language),
    leadName: explanationWords[page.language].grid,
    lead: account(mode, failure),
    body: html`<div class="row"><span class="note">${notes.filter(Boolean).join(" ")}</span>
      ${lineLink(mode, crashLine(failure))}
      ${isShown ? nothing : link(words.showGrid, () => checks.showFailure(problem, failure))}</div>
      ${corner ? html`<p class="note">${words.alsoFails(sizeOf(corner))} ${link(words.runOnIt, runOnCorner)}</p>` : nothing}`,
    blocks: html`<div class="text-block input">${link(words.copyInput, () => page.copy(`${input}\n`))}
      ${isShort ? plainText(words.input, input) : nothing}</div>${outputs(mode, failure)}`,
    parts: { cause: causeSteps(mode), fix: fixSteps(mode) },
  };
}

const paceWords = ({ page }: MyCode, pace?: Pace): string =>
  pace ? describePace(verdictWords[page.language], pace, sizeOf(pace.trial.cases[0])) : "";

/** It leads with what passed, if anything did. */
function skippedCard(mode: MyCode, { passed, skipped, pace }: CheckResult): Card {
  const words = verdictWords[mode.page.language];
  const reasons = new Set(skipped.map(({ limitation }) => limitationWords(mode, limitation)));
  const [standIn] = skipped
    .flatMap(({ standIn }) => standIn ?? [])
    .sort((one, other) => cellsIn(other.cases) - cellsIn(one.cases));
  const lead = [
    passed > 0 && words.noneFailed,
    words.skipped(skipped.length),
    ...reasons,
    standIn && words.standIns(sizeOf(standIn.cases[0])),
    pace?.slow && paceWords(mode, pace),
  ];
  return {
    tone: "unsure",
    title: passed > 0 ? words.passedSome(passed) : words.verdict.inconclusive,
    lead: lead.filter(Boolean).join(" "),
    body: html`${tickNote(mode)}<p class="note">${words.useCommand}</p>${commandLine(mode)}`,
  };
}

function passCard(mode: MyCode, result: CheckResult): Card {
  const { verdict, passed, stopped, pace, seed, noisy } = result;
  const words = verdictWords[mode.page.language];
  if (verdict !== "passed") return { title: words.stopped, lead: words.stoppedEarly(passed) };
  const footer = (note: string): TemplateResult =>
    html`${tickNote(mode)}<div class="row"><span class="note">${noisy ? `${note} ${words.noisy}` : note}</span>
      ${link(words.tryOthers, () => mode.findBug(seed + 1))}</div>`;
  if (pace?.slow) {
    const lead = paceWords(mode, pace);
    return { tone: "unsure", title: words.passedSlowly(passed), lead, body: footer("") };
  }
  return {
    tone: "good",
    title: stopped ? words.passedSome(passed) : words.passed(passed),
    lead: `${words.tried} ${stopped ? words.stoppedAtLargest : words.triedLargest}`,
    body: html`<p>${words.evidence}</p>${footer(paceWords(mode, pace))}`,
  };
}

const fairVerdict = ({ verdict, unfair }: BoardAttempt): Verdict =>
  unfair ? "inconclusive" : verdict;

function caseButtons(mode: MyCode, attempts: BoardAttempt[]): unknown {
  const { page, board } = mode;
  const words = verdictWords[page.language];
  const signs = { passed: "✓", inconclusive: "?" } as Record<string, string>;
  function button(attempt: BoardAttempt, at: number): unknown {
    const verdict = fairVerdict(attempt);
    return html`<button class="small" aria-pressed=${attempt.cases[0] === board.grid}
      aria-label="${words.caseNumber(at + 1)}: ${words.verdict[verdict]}"
      @click=${() => page.showCase(at)}>
      <b class=${tones[verdict] ?? "bad"}>${signs[verdict] ?? "✗"}</b>${at + 1}</button>`;
  }
  return html`<div class="row tried-cases">${attempts.map(button)}</div>`;
}

function runCard(mode: MyCode, attempts: BoardAttempt[], shown: BoardAttempt): Card {
  const words = verdictWords[mode.page.language];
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
    parts: { cause: findingSteps(mode) },
  };
}

/** Cases that are each right alone, and have failed as one input. */
function togetherCard(mode: MyCode, attempt: BoardAttempt): Card {
  const words = verdictWords[mode.page.language];
  return {
    tone: tones[fairVerdict(attempt)] ?? "bad",
    title: words.verdict[fairVerdict(attempt)],
    where: words.onCases(attempt.cases.length),
    lead: account(mode, attempt),
    body: html`<p class="note">${attempt.unfair ? words.unlikeJudge : words.rightAlone}</p>`,
    blocks: outputs(mode, attempt),
    parts: { cause: findingSteps(mode) },
  };
}

function buildErrorCard(mode: MyCode, error: BuildError): Card {
  const { line, message } = error;
  const words = faultWords[mode.page.language];
  if (error instanceof PasteError) {
    const lead = phrased(verdictWords[mode.page.language].slip(error.slip));
    const body = line && html`<div class="row">${lineLink(mode, line)}</div>`;
    return { tone: "bad", title: words.notSubmittable, lead, body };
  }
  const { isCompiled } = programmingLanguages[mode.code.language];
  return {
    tone: "bad",
    title: isCompiled ? words.notBuilt : words.syntaxError,
    where: line ? words.onLine(line) : "",
    lead: explainBuildError(words, message),
    body: html`${textBlock(words.message, message)}<div class="row">${lineLink(mode, line)}</div>`,
  };
}

function verdictCard(mode: MyCode, outcome: CheckOutcome): Card {
  switch (outcome.kind) {
    case "checked": {
      const { result } = outcome;
      if (result.failure) return failureCard(mode, result, result.failure);
      return result.skipped.length > 0 ? skippedCard(mode, result) : passCard(mode, result);
    }
    case "ran":
      if (outcome.together) return togetherCard(mode, outcome.together);
      return runCard(mode, outcome.attempts, mode.attempt as Attempt);
    case "notBuilt":
      return buildErrorCard(mode, outcome.error);
    case "cannotRun": {
      const words = faultWords[mode.page.language];
      return {
        tone: "unsure",
        title: words.cannotRun,
        lead: words.sandbox[outcome.error.reason](nameOf(mode.code.language)),
        body: html`<p class="note">${words.orCommand}</p>${commandLine(mode)}`,
      };
    }
  }
}

export function cardOf(mode: MyCode): Card {
  const { page, checks, code, outcome } = mode;
  if (checks.activity) return progressCard(mode, checks.activity);
  if (!outcome || code.isEmpty) return introCard(mode);
  const card = verdictCard(mode, outcome);
  if (code.is(outcome.program) || mode.isMended) return card;
  const changed = html`<p class="changed">${verdictWords[page.language].changed}</p>`;
  return { ...card, body: html`${card.body}${changed}` };
}

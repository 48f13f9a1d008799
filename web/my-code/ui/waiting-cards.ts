// The card before there is a verdict.
import { html, nothing } from "lit/html.js";
import { problemOf } from "../../engine/problems.ts";
import { problemNames } from "../../families/names.ts";
import { wordsOf } from "../../page/playground/problem-words.ts";
import { sizeOf } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import { type Card, commandLine } from "./card.ts";
import type { Activity } from "./check-worker.ts";
import { languageNames } from "./languages.ts";
import { megabytes } from "./markup.ts";
import type { MyCode } from "./my-code.ts";

export function introCard(mode: MyCode): Card {
  const { app, code, words } = mode;
  if (code.language === "java") {
    return { title: words.javaTitle, lead: words.java, body: commandLine(mode) };
  }
  const { url } = problemNames[code.problem];
  const { rule } = wordsOf(problemOf(code.problem));
  const bytes = mode.downloads.get(code.language);
  const firstUse = bytes && words.firstUse(languageNames[code.language], megabytes(bytes));
  return {
    title: words.introTitle,
    lead: words.intro,
    body: html`<p class="note">${rule[app.language]}
        ${url && html`<a href=${url} target="_blank" rel="noopener">${app.words.statement}</a>`}</p>
      ${firstUse ? html`<p class="note">${firstUse}</p>` : nothing}`,
  };
}

type Doing = Card & { detail?: string; fraction?: number };

function doing({ app, code, words }: MyCode, activity: Activity): Doing {
  const name = languageNames[code.language];
  const stages = verdictWords[app.language].stage;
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
    case "shrinking":
    case "diagnosing":
      return { title: words[activity.stage], detail: words.nowAt(sizeOf(activity.cases[0])) };
    default: {
      const { stage, trial, done, total, passed } = activity;
      const count = {
        detail: `${done + 1} / ${total} · ${sizeOf(trial.cases[0])}`,
        fraction: done / total,
      };
      if (stage !== "largest") return { title: `${stages[stage]}…`, ...count };
      return { tone: "good", title: words.noneFailed(passed), lead: words.tryingLargest, ...count };
    }
  }
}

export function progressCard(mode: MyCode, activity: Activity): Card {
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

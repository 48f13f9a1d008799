import { html, type TemplateResult } from "lit/html.js";
import contrast from "lucide-static/icons/contrast.svg";
import keyboard from "lucide-static/icons/keyboard.svg";
import presentation from "lucide-static/icons/presentation.svg";
import share from "lucide-static/icons/share-2.svg";
import { icon } from "../../element/markup.ts";
import { problemTable } from "../../engine/problems.ts";
import { type Topic, topicOf } from "../../state/board.ts";
import { logo } from "../logo.ts";
import { keep } from "../storage.ts";
import type { App } from "./app.ts";
import { iconButton } from "./controls.ts";
import { chooseProblem } from "./opening.ts";

const topics: Topic[] = ["path", "breaks", "regions", "house"];

function tab(app: App, topic: Topic): TemplateResult {
  const { board, words } = app.session;
  const current = board !== undefined && topicOf(board.problem) === topic;
  // The table lists each topic's core problem before its others.
  const [core] = problemTable.filter((problem) => topicOf(problem) === topic);
  return html`<button class="quiet" aria-pressed=${current}
    @click=${() => current || chooseProblem(app, core)}>${words.topic[topic]}</button>`;
}

export function header(app: App): TemplateResult {
  const { words } = app;
  const otherLanguage = app.language === "en" ? "ko" : "en";

  function switchLanguage(): void {
    app.language = otherLanguage;
    keep("language", otherLanguage);
  }
  function switchTheme(): void {
    app.theme = app.theme === "dark" ? "light" : "dark";
    keep("theme", app.theme);
  }
  const openShare = (): unknown => app.withLater((later) => later.openShareDialog(app));
  const showShortcuts = (): unknown => app.withLater((later) => later.showShortcuts(app));

  return html`<header>
    <button class="skip" @click=${() => app.element.boards.right.element.focus()}>${words.skipToBoard}</button>
    <h1>${logo}Gridwave</h1>
    <nav aria-label=${words.topics}>${topics.map((topic) => tab(app, topic))}</nav>
    <div class="extras">
      <a class="tutorial" href="tutorial.html">${words.tutorial}</a>
      <button class="quiet" lang=${otherLanguage} @click=${switchLanguage}>${words.otherLanguage}</button>
      ${iconButton(contrast, words.darkTheme, switchTheme, { class: "quiet plain", pressed: app.theme === "dark" })}
      ${iconButton(keyboard, words.shortcuts, showShortcuts, { class: "quiet wide-only" })}
      ${iconButton(presentation, words.present, () => app.present(!app.presenting), { class: "quiet wide-only", pressed: app.presenting })}
      <button class="primary share" aria-label=${words.share} ?disabled=${!app.session.board}
        @click=${openShare}>${icon(share)}<span>${words.share}</span></button>
    </div>
  </header>`;
}

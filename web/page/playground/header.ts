import { html, type TemplateResult } from "lit/html.js";
import book from "lucide-static/icons/book-open.svg";
import contrast from "lucide-static/icons/contrast.svg";
import ellipsis from "lucide-static/icons/ellipsis.svg";
import keyboard from "lucide-static/icons/keyboard.svg";
import presentation from "lucide-static/icons/presentation.svg";
import scale from "lucide-static/icons/scale.svg";
import share from "lucide-static/icons/share-2.svg";
import { icon } from "../../element/markup.ts";
import { keep } from "../../model/storage.ts";
import { nextLanguage } from "../../words/language.ts";
import { licencesAddress } from "../licences.ts";
import { logo } from "../logo.ts";
import type { App } from "./app.ts";
import { withDeferred } from "./load-deferred.ts";
import { menu } from "./menu.ts";
import { modeSwitch } from "./modes.ts";
import { problemNav } from "./problem-nav.ts";

function more(app: App): TemplateResult {
  const { words } = app;
  function switchTheme(): void {
    app.theme = app.theme === "dark" ? "light" : "dark";
    keep("theme", app.theme);
  }
  const showShortcuts = (): unknown => withDeferred(app, (parts) => parts.showShortcuts(app));
  return html`
    <a class="narrow-only" href="tutorial.html">${icon(book)}${words.tutorial}</a>
    <button class="quiet plain" aria-pressed=${app.theme === "dark"} @click=${switchTheme}>${icon(contrast)}${words.darkTheme}</button>
    <button class="quiet wide-only" @click=${() => app.present(!app.presenting)}>${icon(presentation)}${words.present}</button>
    <button class="quiet wide-only" @click=${showShortcuts}>${icon(keyboard)}${words.shortcuts}</button>
    <a href=${licencesAddress} rel="license" target="_blank">${icon(scale)}${words.licences}</a>`;
}

export function header(app: App): TemplateResult {
  const { words } = app;
  const otherLanguage = nextLanguage(app.language);

  function switchLanguage(): void {
    app.language = otherLanguage;
    keep("language", otherLanguage);
  }
  const openShare = (): unknown => withDeferred(app, (parts) => parts.openShareDialog(app));

  return html`<header>
    <button class="skip" @click=${() => app.element.boards.right.element.focus()}>${words.skipToBoard}</button>
    <h1>${logo}Gridwave</h1>
    ${problemNav(app)}${modeSwitch(app)}
    <div class="extras">
      <a class="tutorial" href="tutorial.html">${words.tutorial}</a>
      <button class="quiet" lang=${otherLanguage} @click=${switchLanguage}>${words.otherLanguage}</button>
      ${menu(ellipsis, words.moreActions, more(app))}
      <button class="share" aria-label=${words.share} title=${words.share} ?disabled=${!app.session.board}
        @click=${openShare}>${icon(share)}<span>${words.shareBriefly}</span></button>
    </div>
  </header>`;
}

import { html, type TemplateResult } from "lit/html.js";
import book from "lucide-static/icons/book-open.svg";
import contrast from "lucide-static/icons/contrast.svg";
import ellipsis from "lucide-static/icons/ellipsis.svg";
import outside from "lucide-static/icons/external-link.svg";
import keyboard from "lucide-static/icons/keyboard.svg";
import presentation from "lucide-static/icons/presentation.svg";
import scale from "lucide-static/icons/scale.svg";
import share from "lucide-static/icons/share-2.svg";
import { icon } from "../../element/markup.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { backupButtons } from "../backup/buttons.ts";
import { problemNav } from "../picker/index.ts";
import { repositoryLinks } from "../repository.ts";
import type { App } from "./app.ts";
import { languageButton, logo, menu } from "./controls.ts";
import { showShortcuts } from "./shortcuts.ts";

const licencesInside = document.querySelector("#licences")?.textContent;

/** The site's `licences.txt`, or the copy that `offline.html` has inside it. */
const licencesAddress: string = licencesInside
  ? URL.createObjectURL(new Blob([licencesInside], { type: "text/plain;charset=utf-8" }))
  : "licences.txt";

const loadShareDialog = onDemand(
  () => import(/* webpackChunkName: "share" */ "../share/dialog.ts"),
);

async function openShare(app: App): Promise<void> {
  (await loadShareDialog().catch(app.report))?.openShareDialog(app);
}

function modeSwitch(app: App): TemplateResult {
  const { modes } = app.words;
  return html`<div class="modes" role="group" aria-label=${app.words.mode}>
    <button class="plain" aria-pressed=${app.mode === "explore"} @click=${() => app.explore()}>${modes.explore}</button>
    <button class="plain" aria-pressed=${app.mode === "code"} @click=${() => app.openMyCode()}>${modes.code}</button>
  </div>`;
}

function more(app: App): TemplateResult {
  const { words } = app;
  return html`
    <a class="narrow-only" href="tutorial.html">${icon(book)}${words.tutorial}</a>
    <button class="quiet plain" aria-pressed=${app.theme === "dark"} @click=${() => app.switchTheme()}>${icon(contrast)}${words.darkTheme}</button>
    <button class="quiet wide-only" @click=${() => app.present(!app.presenting)}>${icon(presentation)}${words.present}</button>
    <button class="quiet wide-only" @click=${() => showShortcuts(app)}>${icon(keyboard)}${words.shortcuts}</button>
    ${backupButtons(app, "quiet")}
    ${repositoryLinks(app.language).map(({ href, text }) => html`<a href=${href} target="_blank">${icon(outside)}${text}</a>`)}
    <a href=${licencesAddress} rel="license" target="_blank">${icon(scale)}${words.licences}</a>`;
}

export function header(app: App): TemplateResult {
  const { words } = app;
  return html`<header>
    <button class="skip" @click=${() => app.element.boards.right.element.focus()}>${words.skipToBoard}</button>
    <h1>${logo}Gridwave</h1>
    ${problemNav(app)}${modeSwitch(app)}
    <div class="extras">
      <a class="tutorial" href="tutorial.html">${words.tutorial}</a>
      ${languageButton(app)}
      ${menu(ellipsis, words.moreActions, more(app))}
      <button class="share" aria-label=${words.share} title=${words.share} ?disabled=${!app.session.board}
        @click=${() => openShare(app)}>${icon(share)}<span>${words.shareBriefly}</span></button>
    </div>
  </header>`;
}

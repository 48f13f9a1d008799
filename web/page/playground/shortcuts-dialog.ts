import { html, type TemplateResult } from "lit/html.js";
import { shortcutWords } from "../../words/shortcuts.ts";
import { openDialog } from "../dialog.ts";
import type { App } from "./app.ts";

const list = (heading: string, rows: [keys: string, meaning: string][]): TemplateResult =>
  html`<h3>${heading}</h3><dl class="keys">${rows.map(
    ([keys, meaning]) =>
      html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${meaning}</dd>`,
  )}</dl>`;

export function showShortcuts({ words, language }: App): void {
  const keys = shortcutWords[language];
  const ctrl = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";
  openDialog(words.shortcuts, words.close, () => [
    list(keys.anywhere, [
      ["P", keys.play],
      [", .", keys.step],
      ["[ ]", keys.ends],
      ["+ - 0", keys.zoom],
      ["1 2 3 4", keys.tools],
      [`${ctrl}Z ${ctrl}Shift+Z`, keys.history],
      [`${ctrl}V`, keys.paste],
      ["/", keys.problem],
      ["F", words.present],
      ["?", words.shortcuts],
    ]),
    list(keys.onBoard, [
      ["← ↑ ↓ →", keys.move],
      ["Home End PgUp PgDn", keys.jump],
      ["Space Enter", keys.paint],
      ["Shift+→", keys.extend],
      ["Delete", keys.erase],
      ["S G", keys.place],
      [`Shift+${keys.drag}`, keys.pan],
    ]),
  ]);
}

import { html, type TemplateResult } from "lit/html.js";
import { keyOf, pressAnywhere } from "../../element/key-input.ts";
import { openDialog } from "../dialog.ts";
import type { App } from "./app.ts";
import { chooseTool, toolsOf } from "./toolbar.ts";
import { isTyping } from "./transfer.ts";

const list = (heading: string, rows: [keys: string, meaning: string][]): TemplateResult =>
  html`<h3>${heading}</h3><dl class="keys">${rows.map(
    ([keys, meaning]) =>
      html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${meaning}</dd>`,
  )}</dl>`;

export function showShortcuts({ words }: App): void {
  const { keys } = words;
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

export function listenForShortcuts(app: App): void {
  addEventListener("keydown", (event) => {
    const { board } = app.session;
    const inUse = isTyping(event) || document.querySelector("dialog[open]");
    if (event.defaultPrevented || inUse || !board) return;
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event);
    const tool = toolsOf(board.problem)[Number(key) - 1];
    if (tool) chooseTool(app, tool);
    else if (key === "?") showShortcuts(app);
    else if (key === "f") app.present(!app.presenting);
    else if (key === "Escape" && app.presenting) app.present(false);
    else if (!pressAnywhere(app.element.boards.right, event)) return;
    event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) app.present(false);
  });
}

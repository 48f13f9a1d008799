import { html, type TemplateResult } from "lit/html.js";
import { keyOf, pressAnywhere } from "../../element/key-input.ts";
import { shortcutWords } from "../../words/shortcuts.ts";
import { openDialog } from "../dialog.ts";
import { openPicker } from "../picker/index.ts";
import type { App } from "./app.ts";
import { isTyping } from "./paste-and-drop.ts";
import { toolsOf } from "./toolbar.ts";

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

/** In a number field that holds no unentered typing, Ctrl+Z is meant for the board. */
const isCommandInIdleField = ({ target, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  (ctrlKey || metaKey) &&
  target instanceof HTMLInputElement &&
  target.type === "number" &&
  target.value === target.defaultValue;

export function listenForShortcuts(app: App): void {
  addEventListener("keydown", (event) => {
    const { board } = app.session;
    const typing = isTyping(event) && !isCommandInIdleField(event);
    if (event.defaultPrevented || document.querySelector("dialog[open]") || !board) return;
    if (app.codeMode?.press(event, typing)) return event.preventDefault();
    if (typing) return;
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event);
    const tool = toolsOf(board.problem)[Number(key) - 1];
    // Behind an exercise the playground is out of sight.
    if (app.exercise && key !== "f" && key !== "Escape") return;
    if (tool !== undefined) app.session.chooseTool(tool);
    else if (key === "?") showShortcuts(app);
    else if (key === "/") openPicker(app);
    else if (key === "f") app.present(!app.presenting || app.windowed);
    else if (key === "Escape" && app.presenting) app.present(false);
    else if (!pressAnywhere(app.element.boards.right, event)) return;
    event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) app.present(false);
  });
}

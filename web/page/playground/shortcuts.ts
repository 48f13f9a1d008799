import { keyOf, pressAnywhere } from "../../element/key-input.ts";
import type { App } from "./app.ts";
import { chooseTool, toolsOf } from "./toolbar.ts";
import { isTyping } from "./transfer.ts";

export function listenForShortcuts(app: App): void {
  addEventListener("keydown", (event) => {
    const { board } = app.session;
    const inUse = isTyping(event) || document.querySelector("dialog[open]");
    if (event.defaultPrevented || inUse || !board) return;
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event);
    const tool = toolsOf(board.problem)[Number(key) - 1];
    if (tool) chooseTool(app, tool);
    else if (key === "?") void app.withLater((later) => later.showShortcuts(app));
    else if (key === "f") app.present(!app.presenting);
    else if (key === "Escape" && app.presenting) app.present(false);
    else if (!pressAnywhere(app.element.boards.right, event)) return;
    event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) app.present(false);
  });
}

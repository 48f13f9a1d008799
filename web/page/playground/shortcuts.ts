import { keyOf, pressAnywhere } from "../../element/key-input.ts";
import type { App } from "./app.ts";
import { withDeferred } from "./load-deferred.ts";
import { codeMode } from "./modes.ts";
import { showPicker } from "./problem-nav.ts";
import { chooseTool, toolsOf } from "./toolbar.ts";
import { isTyping } from "./transfer.ts";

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
    if (codeMode?.press(event, typing)) return event.preventDefault();
    if (typing) return;
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event);
    const tool = toolsOf(board.problem)[Number(key) - 1];
    // Behind an exercise the playground is out of sight.
    if (app.exercise && key !== "f" && key !== "Escape") return;
    if (tool !== undefined) chooseTool(app, tool);
    else if (key === "?") void withDeferred(app, (parts) => parts.showShortcuts(app));
    else if (key === "/") void showPicker(app);
    else if (key === "f") app.present(!app.presenting || app.windowed);
    else if (key === "Escape" && app.presenting) app.present(false);
    else if (!pressAnywhere(app.element.boards.right, event)) return;
    event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) app.present(false);
  });
}

import { limits } from "../../engine/generated/limits.ts";
import type { App } from "./app.ts";
import type { Draft } from "./draft.ts";

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=file])");

export async function openFile(app: App, file: File): Promise<void> {
  if (file.size > limits.textBytes) {
    app.report({ code: "limit", reason: "textTooLong", facts: [`${limits.textBytes >> 20}`] });
    return;
  }
  // Not `file.text()`, which takes UTF-16 in one browser and not in another.
  const text = await file.arrayBuffer().then(
    (bytes) => new TextDecoder().decode(bytes),
    () => undefined,
  );
  if (text === undefined)
    app.report({ code: "missing", reason: "unreadableFile", facts: [file.name] });
  else app.textBox.open(text);
}

/** Takes a grid that is pasted or dropped anywhere on the page. */
export function listenForGrids(app: App, draft: Draft): void {
  function take(data: DataTransfer | null): void {
    const text = data?.getData("text") ?? "";
    const fragment =
      text.slice(0, 200).includes("#") && text.match(/^\s*\w+:\S*?(#\S*\bp=\S+)\s*$/);
    if (!app.session.board) return;
    // A spreadsheet offers a picture of its cells as well as their text.
    if (fragment) void draft.openLink(fragment[1]);
    else if (text && !text.startsWith("file:")) app.textBox.open(text);
    else if (data?.files[0]) void openFile(app, data.files[0]);
  }

  function showDrop(dropping: boolean): void {
    if (app.dropping === dropping) return;
    app.dropping = dropping;
    app.changed();
  }

  addEventListener("paste", (event) => {
    if (isTyping(event) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showDrop(true);
  });
  addEventListener("dragleave", (event) => showDrop(!!event.relatedTarget && app.dropping));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    showDrop(false);
    if (app.session.board) void openFile(app, file);
  });
}

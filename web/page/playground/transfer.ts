import { limits } from "../../engine/generated/limits.ts";
import { fieldsOf } from "../../model/link-keys.ts";
import type { Address } from "./address.ts";
import type { App } from "./app.ts";
import { looksLikeSource } from "./looks-like-source.ts";
import { followLink, openMyCode } from "./modes.ts";
import { showWhatWasRead } from "./results.ts";

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches("textarea, [contenteditable], input:not([type=range], [type=file])");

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
  else if (looksLikeSource(text)) await openMyCode(app, (mode) => mode.openSource(text, file.name));
  else app.textBox.open(text);
}

/** The fragment, if the text is one of our links. The bound spares a search through a long grid. */
const linkIn = (text: string): string | undefined =>
  text.trim().match(/^[^\s#]{0,199}(#\S*\bp=\S+)$/)?.[1];

/** Takes a grid or a program that is pasted or dropped anywhere on the page. */
export function listenForGrids(app: App, address: Address): void {
  function takePaste(event: ClipboardEvent): void {
    if (event.defaultPrevented || !app.session.board || document.querySelector("dialog[open]"))
      return;
    const text = event.clipboardData?.getData("text") ?? "";
    // A spreadsheet offers a picture of its cells as well as their text.
    const file = text && !text.startsWith("file:") ? undefined : event.clipboardData?.files[0];
    const link = linkIn(text);
    const isSource = looksLikeSource(text);
    if (link || file || isSource) event.preventDefault();
    if (link)
      void address.openLink(link).then(() => fieldsOf(link).has("mode") && followLink(app, link));
    else if (file) void openFile(app, file);
    else if (isSource) void openMyCode(app, (mode) => mode.openSource(text));
    else if (event.target === app.textBox.element) app.textBox.paste(event, text);
    else if (text && !isTyping(event)) app.textBox.open(text);
  }

  function showDrop(dropping: boolean): void {
    if (app.dropping === dropping) return;
    app.dropping = dropping;
    app.changed();
  }

  app.textBox.onOpened = () => showWhatWasRead(app);
  addEventListener("paste", takePaste);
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

import { onDemand } from "../engine/on-demand.ts";
import { fileName } from "../model/file-name.ts";

export const loadGifEncoder = onDemand(
  () => import(/* webpackChunkName: "gif" */ "./share/gif.ts"),
);

/** Tells whether the browser allowed it. Safari needs text that is not ready yet as a promise. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string" || !globalThis.ClipboardItem) {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveDistinct(stem: string, ending: string, content: Blob): Promise<void> {
  saveFile(fileName(stem, ending, new Uint8Array(await content.arrayBuffer())), content);
}

// Kept here, because a browser may collect a picker that nothing holds while it is open.
let picker: HTMLInputElement;

export function pickFile(open: (file: File) => unknown): void {
  picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files?.[0] && open(picker.files[0]);
  picker.click();
}

import { onDemand } from "../../engine/on-demand.ts";
import type { App } from "../playground/app.ts";

const download = onDemand(() => import("./dialog.ts"));

/** The dialog and its images are a download of their own. */
export async function openShareDialog(app: App): Promise<void> {
  const part = await download().catch((error) => void app.report(error));
  const { board, playback } = app.session;
  if (!part || !board || document.querySelector("dialog[open]")) return;
  if (playback.playing) void playback.toggle();
  new part.ShareDialog(app, board);
}

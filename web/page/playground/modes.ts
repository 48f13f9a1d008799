// Explore and My code. The second is a download of its own, which Explore never asks for.
import { html, type TemplateResult } from "lit/html.js";
import { notDownloaded } from "../../engine/on-demand.ts";
import { badValue, fieldsOf } from "../../model/link-keys.ts";
import type { CodeMode } from "../../my-code/ui/index.ts";
import type { App } from "./app.ts";

/** My code, while it is the mode on show. */
export let codeMode: CodeMode | undefined;

let started: Promise<CodeMode> | undefined;
let wanted: "explore" | "code" = "explore";

export const wantsCode = (): boolean => wanted === "code";

function want(app: App, mode: typeof wanted): void {
  wanted = mode;
  // The entry of the browser's history remembers it, so that a reload stays in the mode.
  history.replaceState({ ...history.state, mode }, "");
  app.changed();
}

async function start(app: App): Promise<CodeMode> {
  const { session } = app;
  const { startMyCode } = await import("./my-code.ts");
  while (!session.board) {
    await new Promise((changed) => session.addEventListener("change", changed, { once: true }));
  }
  return startMyCode(app);
}

export function explore(app: App): void {
  codeMode = undefined;
  want(app, "explore");
}

export async function openMyCode(app: App, act?: (mode: CodeMode) => unknown): Promise<void> {
  want(app, "code");
  // My code has no controls for the solver's playback, so it shows the whole answer.
  if (!app.session.playback.atEnd) void app.session.playback.seek(Infinity);
  started ??= start(app);
  const mode = await started.catch(() => undefined);
  if (!mode) {
    started = undefined;
    explore(app);
    app.report(notDownloaded);
    return;
  }
  if (wanted === "code") codeMode = mode;
  act?.(mode);
  app.changed();
}

/** Opens the mode that the user left this address in, or else the one that its link names. */
export function followLink(app: App, fragment: string, left?: typeof wanted): void {
  const fields = fieldsOf(fragment);
  const named = fields.get("mode");
  if (named !== null && !["code", "present"].includes(named)) app.report(badValue("mode", named));
  // On a return, the link would hide what the user has done since they opened it.
  const show = (mode: CodeMode): unknown => (left && mode.resume()) || mode.openLink(fields);
  if ((left ?? named) === "code") void openMyCode(app, show);
  else if (codeMode) explore(app);
}

export function modeSwitch(app: App): TemplateResult {
  const { modes } = app.words;
  return html`<div class="modes" role="group" aria-label=${app.words.mode}>
    <button class="plain" aria-pressed=${wanted === "explore"} @click=${() => explore(app)}>${modes.explore}</button>
    <button class="plain" aria-pressed=${wanted === "code"} @click=${() => openMyCode(app)}>${modes.code}</button>
  </div>`;
}

// The presentation view and an exercise each take the whole page, and are a download of their own.
import { html } from "lit/html.js";
import { onDemand } from "../../engine/on-demand.ts";
import type { App } from "./app.ts";
import { codeMode } from "./modes.ts";

const download = onDemand(() => import("../classroom/index.ts"));

/** Undefined until it is asked for, and null until it has come. */
let part: Awaited<ReturnType<typeof download>> | null | undefined;
let hasFailed = false;

async function load(app: App): Promise<void> {
  part = null;
  try {
    part = await download();
    part.start(app);
  } catch (error) {
    [part, hasFailed] = [undefined, true];
    app.present(false);
    app.report(error);
  }
  app.changed();
}

/** Undefined if the page is the usual one. */
export function classroomPage(app: App): unknown {
  const { exercise, presenting, session } = app;
  if (!exercise && !presenting) return undefined;
  if (part === undefined && (presenting || !hasFailed)) void load(app);
  // The usual page would give the answer away.
  if (exercise)
    return part?.exercisePage(app, exercise) ?? html`<p role="alert">${app.notice?.text()}</p>`;
  return session.board && !codeMode ? part?.presentation(app, session.board) : undefined;
}

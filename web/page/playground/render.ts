// Draws the page after each change: the playground, or a classroom view that takes its place.
import { html, render } from "lit/html.js";
import { prefersDark } from "../../element/surroundings.ts";
import { onDemand } from "../../engine/on-demand.ts";
import type { App } from "./app.ts";
import { layout } from "./layout.ts";

/** What acts on its release. A board and a slider act while they are held. */
const clicked = "button, a, summary, [type=checkbox], label:has([type=checkbox])";

/** A disabled button, a drag, a menu or another window may keep `mouseup` from the page. */
const endings = ["mouseup", "pointerup", "dragstart", "contextmenu", "keydown", "blur"];

/**
 * A press takes the focus from a field, whose new value may move the panels. The release would
 * then land on something else, and the click be lost. So the page holds still until the release.
 */
let released: Promise<unknown> = Promise.resolve();

// A tap sends the mouse's events too, and the focus moves with them.
addEventListener("mousedown", ({ target }) => {
  if (!(target as Element).closest?.(clicked)) return;
  const press = new AbortController();
  released = new Promise((release) => {
    for (const ending of endings) addEventListener(ending, release, { signal: press.signal });
  }).then(() => press.abort());
});

const loadClassroom = onDemand(() => import("../classroom/index.ts"));

export function renderOnChange(app: App): void {
  let isDue = false;
  let classroom: Awaited<ReturnType<typeof loadClassroom>> | undefined;
  let download: "untried" | "started" | "failed" = "untried";

  async function startClassroom(): Promise<void> {
    download = "started";
    try {
      classroom = await loadClassroom();
      classroom.start(app);
      update();
    } catch (error) {
      download = "failed";
      app.present(false);
      app.report(error);
    }
  }

  function page(): unknown {
    const { exercise, presenting, session, codeMode, notice } = app;
    const isWanted = presenting ? download !== "started" : exercise && download === "untried";
    if (isWanted) void startClassroom();
    // The usual page would give the answer away.
    if (exercise)
      return classroom?.exercisePage(app, exercise) ?? html`<p role="alert">${notice?.text()}</p>`;
    if (!presenting || !classroom || !session.board || codeMode) return layout(app);
    return classroom.presentation(app, session.board);
  }

  function update(): void {
    if (isDue) return;
    isDue = true;
    void released.then(() => {
      isDue = false;
      const root = document.documentElement;
      const look = app.presenting ? `${app.theme} presenting` : app.theme;
      if (root.className !== look) root.className = look;
      if (root.lang !== app.language) [root.lang, document.title] = [app.language, app.words.title];
      render(page(), document.body);
    });
  }

  app.subscribe(update);
  prefersDark.addEventListener("change", update);
  update();
}

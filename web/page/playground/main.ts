import "../../element/index.ts";
import { render } from "lit/html.js";
import { loadRemarks } from "../../element/on-demand.ts";
import { prefersDark } from "../../element/surroundings.ts";
import { preferredLanguage, preferredTheme } from "../storage.ts";
import { App } from "./app.ts";
import { Draft } from "./draft.ts";
import { layout } from "./layout.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { listenForGrids } from "./transfer.ts";

const app = new App();
app.language = preferredLanguage();
app.theme = preferredTheme();

let rendering = false;
function update(): void {
  if (rendering) return;
  rendering = true;
  queueMicrotask(() => {
    rendering = false;
    const root = document.documentElement;
    const look = app.presenting ? `${app.theme} presenting` : app.theme;
    if (root.className !== look) root.className = look;
    if (root.lang !== app.language) [root.lang, document.title] = [app.language, app.words.title];
    render(layout(app), document.body);
  });
}
app.session.addEventListener("change", update);
prefersDark.addEventListener("change", update);
update();

// The rest comes once the first answer, or fault, is on the screen.
function fetchTheRest(): void {
  if (!app.session.answer && !app.session.fault && app.session.progress === undefined) return;
  app.session.removeEventListener("change", fetchTheRest);
  setTimeout(() => Promise.all([app.withLater(), loadRemarks()]), 50);
}
app.session.addEventListener("change", fetchTheRest);

const draft = new Draft(app);
listenForGrids(app, draft);
listenForShortcuts(app);
void draft.start();

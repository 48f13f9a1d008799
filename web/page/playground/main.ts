import "../../engine/use-whole.ts";
import "../../element/index.ts";
import { render } from "lit/html.js";
import { prefersDark } from "../../element/surroundings.ts";
import { getModule } from "../../engine/modules.ts";
import { preferredLanguage, preferredTheme } from "../../model/storage.ts";
import { Address } from "./address.ts";
import { App } from "./app.ts";
import { classroomPage } from "./classroom.ts";
import { layout } from "./layout.ts";
import { withDeferred } from "./load-deferred.ts";
import { listenForMenus } from "./menu.ts";
import { whenUnpressed } from "./press.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { listenForGrids } from "./transfer.ts";

const app = new App();
app.language = preferredLanguage();
app.theme = preferredTheme();

let rendering = false;
function update(): void {
  if (rendering) return;
  rendering = true;
  whenUnpressed(() => {
    rendering = false;
    const root = document.documentElement;
    const look = app.presenting ? `${app.theme} presenting` : app.theme;
    if (root.className !== look) root.className = look;
    if (root.lang !== app.language) [root.lang, document.title] = [app.language, app.words.title];
    render(classroomPage(app) ?? layout(app), document.body);
  });
}
app.session.addEventListener("change", update);
prefersDark.addEventListener("change", update);
update();

// The rest comes once the first answer, or error, is on the screen.
function fetchTheRest(): void {
  if (!app.session.answer && !app.session.error && app.session.progress === undefined) return;
  app.session.removeEventListener("change", fetchTheRest);
  setTimeout(() => withDeferred(app), 50);
}
app.session.addEventListener("change", fetchTheRest);

// The reader, writer, generators and other families are one download, which the first touch starts.
function fetchWhole(): void {
  void getModule("whole").catch(() => {});
  app.textBox.wake();
}
for (const touch of ["pointerdown", "keydown", "dragenter"]) {
  addEventListener(touch, fetchWhole, { once: true });
}

const address = new Address(app);
listenForGrids(app, address);
listenForShortcuts(app);
listenForMenus();
void address.start();

import type { App } from "../playground/app.ts";
import styles from "./classroom.css";
import { listenToClicker } from "./clicker.ts";
import presentationStyles from "./presentation.css";

export { exercisePage } from "./exercise-page.ts";
export { presentation } from "./presentation.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles + presentationStyles);

export function start(app: App): void {
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  listenToClicker(app);
}

import { adoptStyles } from "../../element/markup.ts";
import type { App } from "../playground/app.ts";
import styles from "./classroom.css";
import { listenToClicker } from "./clicker.ts";
import presentationStyles from "./presentation.css";

export { exercisePage } from "./exercise-page.ts";
export { presentation } from "./presentation.ts";

export function start(app: App): void {
  adoptStyles(document, styles + presentationStyles);
  listenToClicker(app);
}

// The parts of the playground that a first answer does not wait for. They are one download,
// because each further one would split the first into more files, which gzip packs less well.
import styles from "../styles/deferred.css";

export { openShareDialog } from "../share/open.ts";
export { casesPanel } from "./cases-panel.ts";
export { codePane } from "./code-pane.ts";
export { examplesPanel } from "./examples-panel.ts";
export { gridPanel } from "./grid-panel.ts";
export { recentPanel } from "./recent-panel.ts";
export { showShortcuts } from "./shortcuts-dialog.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

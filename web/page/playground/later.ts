// The parts of the playground that a first answer does not wait for. They are one download,
// because each further one would split the first into more files, which gzip packs less well.
export { openShareDialog } from "../share/dialog.ts";
export { codePane } from "./code-pane.ts";
export { diagnosis, gallery } from "./mistakes-panel.ts";
export { showShortcuts } from "./shortcuts-dialog.ts";

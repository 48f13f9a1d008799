// What the playground hands to My code. It is downloaded with that mode.
import { html } from "lit/html.js";
import { notDownloaded } from "../../engine/on-demand.ts";
import type { Board } from "../../model/board.ts";
import type { Source } from "../../model/source.ts";
import { type CodeMode, startCodeMode } from "../../my-code/ui/index.ts";
import { saveFile } from "../save-file.ts";
import type { App } from "./app.ts";
import { casesPanel, showCase } from "./cases-panel.ts";
import { inputPanel } from "./input-panel.ts";
import { explore } from "./modes.ts";
import { chooseProblem } from "./opening.ts";
import { twoColumns } from "./results.ts";
import { toolbar } from "./toolbar.ts";
import { openFile } from "./transfer.ts";

export const startMyCode = (app: App): CodeMode =>
  startCodeMode({
    session: app.session,
    get language() {
      return app.language;
    },
    get theme() {
      return app.theme;
    },
    get source() {
      return app.boards.source;
    },
    get hasBadText() {
      return !!app.textBox.error;
    },
    twoColumns,
    drawing() {
      const board = app.session.board as Board;
      return html`<div class="canvas">${toolbar(app, board)}${app.element}</div>
        <div class="text">${inputPanel(app, board)}${casesPanel(app, board)}</div>`;
    },
    notify: (notice) => app.notify(notice),
    report: app.report,
    copy: (text) => app.copy(text),
    show: (board, source) => app.show(board, { kind: "stock", source }),
    showCase: (index) => showCase(app, app.boards.source as Source, index),
    chooseProblem: (problem) => chooseProblem(app, problem),
    openText: (text) => app.textBox.open(text),
    openFile: (file) => openFile(app, file),
    explore: () => explore(app),
    async saveGif(name, poster, timeline, onProgress) {
      try {
        const { makeGif } = await import("../share/gif.ts");
        saveFile(name, await makeGif(poster, timeline, { onProgress }));
      } catch {
        app.report(notDownloaded);
      }
    },
  });

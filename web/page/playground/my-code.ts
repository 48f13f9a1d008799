// What the playground hands to My code.
import { html } from "lit/html.js";
import type { Board } from "../../board/board.ts";
import { notDownloaded } from "../../engine/on-demand.ts";
import type { CodeMode } from "../../my-code/ui/index.ts";
import { saveBackup } from "../backup/index.ts";
import { loadGifEncoder, pickFile, saveDistinct, saveFile } from "../copy-and-save.ts";
import { thumbnail } from "../picker/thumbnail.ts";
import type { App } from "./app.ts";
import { casesPanel } from "./cases-panel.ts";
import { inputPanel } from "./input-panel.ts";
import { chooseProblem } from "./opening.ts";
import { openFile } from "./paste-and-drop.ts";
import { twoColumns } from "./scrolling.ts";
import { toolbar } from "./toolbar.ts";

export async function startMyCode(app: App): Promise<CodeMode> {
  const { startCodeMode } = await import("../../my-code/ui/index.ts");
  await app.until(() => app.session.board);
  return startCodeMode({
    session: app.session,
    savedCode: app.savedCode,
    progress: app.progress,
    get isOpen() {
      return !!app.codeMode;
    },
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
    thumbnail: (problem) => thumbnail(app, problem),
    notify: (notice) => app.notify(notice),
    report: app.report,
    copy: (text) => app.copy(text),
    show: (board, source) => app.show(board, { kind: "stock", source }),
    showCase: (index) => app.showCase(index),
    chooseProblem: (problem) => chooseProblem(app, problem),
    openText: (text) => app.textBox.open(text),
    pickFile: () => pickFile((file) => openFile(app, file)),
    saveBackup: () => saveBackup(app),
    explore: () => app.explore(),
    saveFile,
    async savePicture(name, poster, as) {
      try {
        const picture = await (as.format === "gif"
          ? (await loadGifEncoder()).makeGif(poster, as.timeline, as)
          : (await import("../share/images.ts")).makeStill(poster, as.format, as.step));
        if (picture) await saveDistinct(name, as.format, picture);
      } catch {
        app.report(notDownloaded);
      }
    },
  });
}

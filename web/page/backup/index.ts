// Saving and opening a backup. The format and its words are downloaded on first use.
import { onDemand } from "../../engine/on-demand.ts";
import { askToPersist } from "../../model/storage.ts";
import { saveDistinct } from "../copy-and-save.ts";
import type { App } from "../playground/app.ts";

const load = onDemand(() =>
  Promise.all([
    import(/* webpackChunkName: "backup" */ "./format.ts"),
    import(/* webpackChunkName: "backup" */ "../../words/backup.ts"),
  ]),
);

/** A damaged one counts too, or it would be taken for a grid or for a program. */
export const looksLikeBackup = (text: string, fileName = ""): boolean =>
  /^gridwave-backup.*\.json$/.test(fileName) ||
  (/^\s*\{/.test(text) && text.includes('"gridwave-backup"'));

export async function saveBackup(app: App): Promise<void> {
  const [format] = (await load().catch(app.report)) ?? [];
  if (!format) return;
  // Sweden writes the local date as 2027-01-31.
  const stem = `gridwave-backup-${new Date().toLocaleDateString("sv")}`;
  await saveDistinct(
    stem,
    "json",
    new Blob([format.writeBackup(app)], { type: "application/json" }),
  );
}

export async function openBackup(app: App, bytes: BufferSource): Promise<void> {
  // A notice would be behind it.
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  const parts = await load().catch(app.report);
  if (!parts) return;
  const [{ readBackup, mergeBackup }, { backupWords }] = parts;
  const backup = readBackup(bytes);
  if (typeof backup === "string") {
    app.notify({ text: () => backupWords[app.language].fault[backup], bad: true });
    return;
  }
  const { texts, ticks, unknown, notKept } = mergeBackup(app, backup);
  const bad = unknown.length + notKept.length > 0;
  function text(): string {
    const words = backupWords[app.language];
    const sentences = [
      texts + ticks > 0 || bad ? words.added(texts, ticks) : words.nothingNew,
      texts > 0 && words.behindYours,
      unknown.length > 0 && words.unknown(unknown.join(", ")),
      notKept.length > 0 && words.notKept(notKept.join(", ")),
    ];
    return sentences.filter(Boolean).join(" ");
  }
  app.notify({ text, bad });
  app.progress.practise();
  askToPersist();
}

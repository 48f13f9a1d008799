import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { root, say } from "../process.mjs";
import start from "./start.mjs";

/** In a process of its own, so that the server goes on answering, even if the build fails. */
async function rebuild() {
  const child = spawn(process.execPath, [join(root, "scripts/run.mjs"), "build"], {
    stdio: "inherit",
  });
  const [status] = await once(child, "exit");
  say(status === 0 ? "Rebuilt. Reload the page." : "The build failed. Save a file to try again.");
}

/** @param {string[]} args */
export default async function dev(args) {
  await start(args);
  const watcher = watch([join(root, "cpp"), join(root, "web")], {
    ignoreInitial: true,
    ignored: (path) => basename(path) === "generated",
  });
  let changed = false;
  watcher.on("all", () => {
    changed = true;
  });
  await once(watcher, "ready");
  say("Watching cpp/ and web/.");

  while (true) {
    if (!changed) await once(watcher, "all");
    // An editor's save, or a checkout, is a burst of changes.
    await sleep(100);
    changed = false;
    await rebuild();
  }
}

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./process.mjs";

/** Installs a folder's npm packages unless they match its lock file. @param {string} [folder] */
export function installPackages(folder = root) {
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  const installed = join(folder, "node_modules/.installed-lock");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lock) return;
  say("Installing the npm packages…");
  // Without --ignore-scripts, npm would run `prepare`, which comes back here. The last two flags
  // undo what an enclosing `npm pack --dry-run` or `npm install --global` hands down.
  const flags = ["--ignore-scripts", "--include=dev", "--dry-run=false", "--global=false"];
  run("npm", ["ci", ...flags], { cwd: folder, quiet: true });
  writeFileSync(installed, lock);
}

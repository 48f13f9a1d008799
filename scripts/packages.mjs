// This file runs before any npm package is installed, so it imports none, even by way of another.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Installs a folder's npm packages unless they match its lock file. @param {string} folder */
export function installPackages(folder) {
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  const installed = join(folder, "node_modules/.installed-lock");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lock) return;
  console.error("▸ Installing the npm packages…");
  // Without --ignore-scripts, npm would run `prepare`, which comes back here. The last two flags
  // undo what an enclosing `npm pack --dry-run` or `npm install --global` hands down.
  const command = "npm ci --ignore-scripts --include=dev --dry-run=false --global=false";
  // Through a shell, because on Windows npm is a batch file.
  execSync(command, { cwd: folder, stdio: "pipe", encoding: "utf8" });
  writeFileSync(installed, lock);
}

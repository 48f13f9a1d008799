import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./process.mjs";

export const site = join(root, "dist/site");

/** @param {string | Buffer} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Writes `assets/quiz.js` into the site as `assets/quiz-<digest>.js`, and gives that address. Hosts
 * let browsers keep files, so under a fixed name one deployment's would meet the next one's page.
 * @param {string} name
 * @param {string | Buffer} content
 */
export function writeByContent(name, content) {
  const address = name.replace(/\.\w+$/, `-${digest(content)}$&`);
  mkdirSync(dirname(join(site, address)), { recursive: true });
  writeFileSync(join(site, address), content);
  return address;
}

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root, run, say } from "./process.mjs";
import { site, writeByContent } from "./site-files.mjs";

const copy = join(root, "build/package");

/** `offline.html` repeats the whole playground, which `npx` would download for nothing. */
const leftOut = ["offline.html", "runtimes"];

/** Puts the package in the site, so that `npx` can run the command from any hosted copy. */
export function buildTarball() {
  say("Packing the command into the site…");
  rmSync(copy, { recursive: true, force: true });
  for (const name of ["dist", "README.md", "LICENSE"]) {
    cpSync(join(root, name), join(copy, name), {
      recursive: true,
      filter: (path) => !leftOut.includes(basename(path)),
    });
  }
  // With no scripts, because `npm pack` would run `prepare`, and so build again.
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }, null, 2));
  // The last two flags undo what an enclosing `npm pack --dry-run --json` hands down.
  const flags = ["--silent", "--pack-destination", copy, "--dry-run=false", "--json=false"];
  const name = run("npm", ["pack", ...flags], { cwd: copy, quiet: true }).trim();
  const packed = readFileSync(join(copy, name));
  writeFileSync(join(site, "gridwave.tgz"), packed);
  // npx keeps a tarball by its address for ever. The page is inside it, so cannot hold its name.
  const tarball = writeByContent("gridwave.tgz", packed);
  writeFileSync(join(site, "tarball.json"), JSON.stringify({ tarball }));
}

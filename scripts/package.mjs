import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildDeclarations } from "./declarations.mjs";
import { licences } from "./licences.mjs";
import { root, say } from "./process.mjs";

const dist = join(root, "dist");

/** @satisfies {import("esbuild").BuildOptions} */
export const forNode = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "error",
};

/** One file for Node and for bundlers. */
function buildLibrary() {
  return build({
    ...forNode,
    platform: "neutral",
    target: "es2022",
    // The wasm is inlined. Left alone, its glue would send a bundler looking for a file.
    define: { "import.meta.url": '""' },
    entryPoints: ["web/engine/index.ts"],
    outfile: join(dist, "index.js"),
  });
}

async function buildCommand() {
  const outfile = join(dist, "cli.js");
  await build({ ...forNode, entryPoints: ["web/cli/main.ts"], outfile });
  chmodSync(outfile, 0o755);
}

/** The site's script, as a module that does nothing on a server or in a simulated DOM. */
function buildElement() {
  const script = readFileSync(join(dist, "site/gridwave.js"), "utf8");
  const inBrowser =
    "globalThis.customElements && globalThis.CSSStyleSheet?.prototype.replaceSync && globalThis.matchMedia";
  writeFileSync(join(dist, "element.js"), `if (${inBrowser}) {\n${script}}\nexport {};\n`);
}

/** Adds to `dist`, where the site is already, the rest of what `npm pack` takes. */
export async function buildPackage() {
  say("Bundling the library and the command…");
  await Promise.all([buildLibrary(), buildCommand()]);
  buildElement();
  buildDeclarations();
  writeFileSync(join(dist, "site/licences.txt"), licences());
}

import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildDeclarations } from "./declarations.mjs";
import { licences } from "./licences.mjs";
import { root, say } from "./process.mjs";
import { runtimeLicences } from "./runtime-licences.mjs";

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

/** Bundled CommonJS packages ask for Node's own modules with `require`. */
export const withRequire = {
  js: 'const require = (await import("node:module")).createRequire(import.meta.url);',
};

/** One file for Node and for bundlers. */
function buildLibrary() {
  return build({
    ...forNode,
    platform: "neutral",
    target: "es2022",
    entryPoints: ["web/library/main.ts"],
    outfile: join(dist, "index.js"),
  });
}

/** In pieces, so that `solve` does not wait for Node to parse the check, which is most of it. */
async function buildCommand() {
  rmSync(join(dist, "cli"), { recursive: true, force: true });
  await build({
    ...forNode,
    entryPoints: { cli: "web/cli/main.ts" },
    outdir: dist,
    splitting: true,
    chunkNames: "cli/[name]-[hash]",
    banner: withRequire,
    minify: true,
    charset: "utf8",
  });
  chmodSync(join(dist, "cli.js"), 0o755);
}

/** The site's script as a module. An import, because a copy would swell the package. */
function buildElement() {
  writeFileSync(join(dist, "element.js"), 'import "./site/gridwave.js";\n');
}

/** Adds to `dist`, where the site is already, the rest of what `npm pack` takes. */
export async function buildPackage() {
  say("Bundling the library and the command…");
  await Promise.all([buildLibrary(), buildCommand()]);
  buildElement();
  buildDeclarations();
  writeFileSync(join(dist, "site/licences.txt"), `${licences()}\n${runtimeLicences()}`);
}

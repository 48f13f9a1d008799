// esbuild makes each script that must be one file. `chunks.mjs` makes those that come in parts.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { root } from "./process.mjs";

/**
 * Pyodide asks for Chrome 112, and `:has()` for Firefox 121. Safari had bugs in WebAssembly SIMD and
 * `DecompressionStream` until 17.
 */
export const browsers = ["chrome112", "firefox121", "safari17"];

/**
 * A script or a style sheet for browsers, with all that it imports.
 * @param {string} path
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundled(path, options) {
  const { outputFiles = [] } = await build({
    absWorkingDir: root,
    entryPoints: [path],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: browsers,
    // The licences are in a file of their own, which ships beside the scripts.
    legalComments: "none",
    logLevel: "error",
    write: false,
    plugins: path.endsWith(".css") ? [] : [importingAssets(path)],
    ...options,
  });
  return outputFiles[0].text;
}

/** The three kinds of file that an import does not take as it is. */
export const assets = /\.program\.ts$|\.svg$|\.css$/;

/** What importing one of the `assets` gives, as a module's source. @param {string} path */
export async function moduleOf(path) {
  if (path.endsWith(".program.ts")) {
    // A function with all its imports inside it. Its source is then a worker's whole script, and
    // the same code runs in the page where workers are refused.
    const code = await bundled(path, { format: "iife", globalName: "inner" });
    return `export default function () { ${code}; return inner.default(); }`;
  }
  const text = path.endsWith(".css") ? await bundled(path) : shapesOf(await readFile(path, "utf8"));
  return `export default ${JSON.stringify(text)};`;
}

/** @param {string} icon */
const shapesOf = (icon) => icon.replace(/^.*?<svg.*?>|<\/svg>/gs, "").replace(/\s*\n\s*/g, "");

/** @param {string} entryPoint @returns {import("esbuild").Plugin} */
const importingAssets = (entryPoint) => ({
  name: "assets",
  setup: (bundler) =>
    bundler.onLoad({ filter: assets }, async ({ path }) =>
      path === entryPoint ? undefined : { contents: await moduleOf(path) },
    ),
});

/** The same for Rspack, which takes this file as a loader. @this {import("@rspack/core").LoaderContext} */
export default function loader() {
  return moduleOf(this.resourcePath);
}

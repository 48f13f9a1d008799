import { readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { root } from "./process.mjs";

/** @typedef {import("esbuild").Plugin} Plugin */

/** @satisfies {import("esbuild").BuildOptions} */
const forBrowsers = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  charset: "utf8",
  // The oldest browsers that have all that the site uses; docs/embedding.md says what that is.
  target: ["chrome112", "firefox121", "safari17"],
  // The licences are in a file of their own, which ships beside the scripts.
  legalComments: "none",
  logLevel: "error",
  // Emscripten's glue asks where it is, though its wasm is inlined.
  define: { "import.meta.url": '""' },
};

/**
 * @param {string} path
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundled(path, options) {
  const { outputFiles = [] } = await build({
    ...forBrowsers,
    ...options,
    entryPoints: [path],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Bundles some files of `web` in place of others.
 * @param {Record<string, string>} replacements
 * @returns {Plugin}
 */
export function twins(replacements) {
  const web = join(root, "web");
  return {
    name: "twins",
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
        const twin = replacements[relative(web, join(resolveDir, path)).replaceAll(sep, "/")];
        return twin ? { path: join(web, twin) } : undefined;
      });
    },
  };
}

/**
 * Leaves out the views' words in every other language. What is imported from them is undefined.
 * @param {string} language
 * @returns {Plugin}
 */
export function onlyIn(language) {
  return {
    name: "one language",
    setup(bundler) {
      bundler.onLoad({ filter: /words\.\w\w\.ts$/ }, ({ path }) =>
        path.endsWith(`.${language}.ts`) ? undefined : { contents: "", loader: "empty" },
      );
    },
  };
}

/**
 * Makes the default export of `*.program.ts` a function with all its imports inside it. Its source
 * is then a worker's whole script, and the same code runs in the page where workers are refused.
 * @type {Plugin}
 */
const workerPlugin = {
  name: "worker",
  setup(bundler) {
    bundler.onLoad({ filter: /\.program\.ts$/ }, async ({ path }) => {
      const fromPage = "worker/from-page.ts";
      const taken = { "engine/modules.ts": fromPage, "engine/generated/problems.ts": fromPage };
      const plugins = [twins(taken), assetPlugin];
      const code = await bundled(path, { format: "iife", globalName: "inner", plugins });
      return { contents: `export default function () { ${code}; return inner.default(); }` };
    });
  },
};

/** Imports an icon as its shapes, and a style sheet as its text. @type {Plugin} */
const assetPlugin = {
  name: "assets",
  setup(bundler) {
    bundler.onLoad({ filter: /lucide-static.*\.svg$/ }, async ({ path }) => {
      const shapes = (await readFile(path, "utf8")).replace(/^.*?<svg.*?>|<\/svg>/gs, "");
      return { contents: shapes.replace(/\s*\n\s*/g, ""), loader: "text" };
    });
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundled(path, {}),
      loader: "text",
    }));
  },
};

/** Settings for any script that holds the element. @satisfies {import("esbuild").BuildOptions} */
export const browserSettings = {
  ...forBrowsers,
  plugins: [workerPlugin, assetPlugin],
};

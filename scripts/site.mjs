import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build } from "esbuild";
import { browserSettings, bundled } from "./bundling.mjs";
import { licences } from "./licences.mjs";
import { root, say } from "./process.mjs";

const site = join(root, "dist/site");
const pages = join(root, "web/page");

const banner =
  "/*! Gridwave (MIT), with Lit (BSD-3-Clause), Comlink (Apache-2.0) and Lucide (ISC). Their texts are in licences.txt, which Gridwave's site and package carry. */";

/** @param {string} name @param {string} text */
const write = (name, text) => writeFileSync(join(site, name), text);

/** A classic script, which runs from another origin, in a sandbox and from a file. @param {string} path */
const classic = (path, settings = {}) =>
  bundled(path, { ...browserSettings, format: "iife", ...settings });

/** Lets the embed page, a classic script, load parts on demand. @type {import("esbuild").Plugin} */
const classicImports = {
  name: "classic-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /\/imports\.ts$/ }, () => ({
      path: join(pages, "embed/imports.ts"),
    }));
  },
};

/**
 * A page, with what all of them have in their heads.
 * @param {string} name
 * @param {string[]} [more] further tags for the head
 */
function page(name, more = []) {
  const source = readFileSync(join(pages, name), "utf8");
  const tags = [
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    // A frame whose colour scheme is not its host's gets an opaque background.
    name === "embed.html" ? "" : '<meta name="color-scheme" content="light dark">',
    '<link rel="icon" href="icon.svg">',
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${source.match(/<title>(.*)<\/title>/)?.[1]}">`,
    `<meta property="og:description" content="${source.match(/name="description"\s+content="(.*)"/)?.[1]}">`,
    '<meta name="twitter:card" content="summary">',
    ...more,
  ];
  return source.replace("</head>", () => `  ${tags.join("\n    ")}\n  </head>`);
}

/** The playground in modules, so that what a first answer does not need comes later. */
async function writePlayground() {
  const entryPoint = "web/page/playground/main.ts";
  const { metafile } = await build({
    ...browserSettings,
    entryPoints: { playground: entryPoint },
    outdir: join(site, "assets"),
    format: "esm",
    splitting: true,
    metafile: true,
  });
  const preloads = metafile.outputs["dist/site/assets/playground.js"].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${posix.relative("dist/site", path)}">`);
  write("index.html", page("index.html", preloads));

  const styles = await bundled("web/page/styles/playground.css", {});
  write("assets/playground.css", styles);

  // Inside a <script>, esbuild's escape of "</script" is not enough: "<!--" starts a comment.
  const script = (await classic(entryPoint)).replaceAll("<!--", "<\\x21--");
  const icon = encodeURIComponent(readFileSync(join(pages, "icon.svg"), "utf8"));
  const offline = page("index.html")
    .replace(/<link rel="stylesheet".*/, () => `<style>${styles}.tutorial{display:none}</style>`)
    .replace('href="icon.svg"', `href="data:image/svg+xml,${icon}"`)
    .replace(/<script .*/, "")
    .replace(
      "</body>",
      () => `<script>${script}</script><script type="text/plain">${licences()}</script></body>`,
    );
  write("offline.html", offline);
}

async function writeEmbed() {
  const plugins = [classicImports, ...browserSettings.plugins];
  write("embed.html", page("embed.html"));
  write("embed.js", await classic("web/page/embed/main.ts", { plugins }));
  write("assets/embed.css", await bundled("web/page/styles/embed.css", {}));
  write("assets/lab.js", await classic("web/element/lab.ts", { globalName: "lab" }));
  write(
    "assets/remarks.js",
    await classic("web/content/remarks/index.ts", { globalName: "remarks" }),
  );
}

async function writeTutorial() {
  write("tutorial.html", page("tutorial.html"));
  write("assets/tutorial.js", await classic("web/page/tutorial/main.ts"));
  write("assets/tutorial.css", await bundled("web/page/styles/tutorial.css", {}));
}

export async function buildSite() {
  say("Bundling the site…");
  rmSync(site, { recursive: true, force: true });
  mkdirSync(join(site, "assets"), { recursive: true });
  copyFileSync(join(pages, "icon.svg"), join(site, "icon.svg"));
  // In ASCII, because a browser reads a classic script in the encoding of the page that loads it.
  write(
    "gridwave.js",
    await classic("web/element/index.ts", { charset: "ascii", banner: { js: banner } }),
  );
  await Promise.all([writePlayground(), writeEmbed(), writeTutorial()]);
}

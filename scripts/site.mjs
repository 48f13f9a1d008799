import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, parse, posix } from "node:path";
import { build } from "esbuild";
import { browserSettings, bundled, onlyIn, twins } from "./bundling.mjs";
import { licences } from "./licences.mjs";
import { highlighted } from "./listings.mjs";
import { root, say } from "./process.mjs";
import { moduleNames } from "./wasm.mjs";

const site = join(root, "dist/site");
const pages = join(root, "web/page");

const banner =
  "/*! Gridwave (MIT), with Lit (BSD-3-Clause), Comlink (Apache-2.0) and Lucide (ISC). Their texts are in licences.txt, which Gridwave's site and package carry. */";

/** `gridwave/element` is the same script, and does nothing on a server or in a simulated DOM. */
const inBrowser =
  "globalThis.customElements && globalThis.CSSStyleSheet?.prototype.replaceSync && globalThis.matchMedia";

/** @param {string} name */
const read = (name) => readFileSync(join(pages, name), "utf8");

/** @param {string} name @param {string} text */
const write = (name, text) => writeFileSync(join(site, name), text);

/** A classic script, which runs from another origin, in a sandbox and from a file. @param {string} path */
const classic = (path, settings = {}) =>
  bundled(path, { ...browserSettings, format: "iife", ...settings });

/** A page of the site can download WebAssembly as it needs it. A single file has it inside. */
const pageTwins = { "engine/modules.ts": "page/modules.ts" };
const inPlayground = { plugins: [twins(pageTwins), ...browserSettings.plugins] };
const embedTwins = twins({
  ...pageTwins,
  "worker/core.program.ts": "worker/figure.program.ts",
  "element/imports.ts": "page/embed/imports.ts",
  "content/generated/import-listings.ts": "page/embed/import-listings.ts",
});
const inEmbed = { plugins: [embedTwins, ...browserSettings.plugins] };

/**
 * A script for `page/import-script.ts`.
 * @param {string} name
 * @param {string} path
 * @param {import("esbuild").Plugin[]} more
 */
async function writePart(name, path, ...more) {
  const plugins = [...more, ...inEmbed.plugins];
  write(`assets/${name}.js`, await classic(path, { plugins, globalName: "gridwavePart" }));
}

/**
 * A page, with the parts that it includes and what all of them have in their heads.
 * @param {string} name
 * @param {string[]} [more] further tags for the head
 */
function page(name, more = []) {
  const source = read(name).replace(/<!-- include (\S+) -->/g, (_, part) => read(part));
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
    ...inPlayground,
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
  const icon = encodeURIComponent(read("icon.svg"));
  const noTutorial = '[href="tutorial.html"]{display:none!important}';
  const offline = page("index.html")
    .replace(/<link rel="stylesheet".*/, () => `<style>${styles}${noTutorial}</style>`)
    .replace('href="icon.svg"', `href="data:image/svg+xml,${icon}"`)
    .replace(/<script .*/, "")
    .replace(
      "</body>",
      () => `<script>${script}</script><script type="text/plain">${licences()}</script></body>`,
    );
  write("offline.html", offline);
}

async function writeEmbed() {
  write("embed.html", page("embed.html"));
  write("embed.js", await classic("web/page/embed/main.ts", inEmbed));
  write("assets/embed.css", await bundled("web/page/styles/embed.css", {}));
  await writePart("extras", "web/element/extras.ts");
  await writePart("panes", "web/element/panes/index.ts");
  await writePart("quiz", "web/element/quiz/index.ts");
  await writePart("messages", "web/content/messages/index.ts");
  for (const file of readdirSync(highlighted)) {
    await writePart(`${parse(file).name}-listings`, join(highlighted, file));
  }
  for (const family of readdirSync(join(root, "web/views"))) {
    const view = `web/views/${family}/view.ts`;
    if (family === "common" || !existsSync(join(root, view))) continue;
    for (const language of ["en", "ko"]) {
      await writePart(`${family}-view-${language}`, view, onlyIn(language));
    }
  }
}

async function writeModules() {
  for (const name of moduleNames().filter((name) => name !== "library")) {
    await writePart(`${name}-module`, `web/engine/generated/${name}-module.ts`);
  }
}

async function writeTutorial() {
  write("tutorial.html", page("tutorial.html"));
  write("lesson.html", page("lesson.html"));
  write("assets/lesson.js", await classic("web/page/tutorial/lesson.ts"));
  write("assets/lesson.css", await bundled("web/page/styles/lesson.css", {}));
  write("assets/tutorial.js", await classic("web/page/tutorial/main.ts"));
  write("assets/tutorial.css", await bundled("web/page/styles/tutorial.css", {}));
}

export async function buildSite() {
  say("Bundling the site…");
  rmSync(site, { recursive: true, force: true });
  mkdirSync(join(site, "assets"), { recursive: true });
  copyFileSync(join(pages, "icon.svg"), join(site, "icon.svg"));
  // In ASCII, because a browser reads a classic script in the encoding of the page that loads it.
  // esbuild's own `charset` would leave regular expressions as they are.
  const element = (await classic("web/element/script.ts")).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  write("gridwave.js", `${banner}\n"use strict";\nif (${inBrowser}) {\n${element}}\n`);
  await Promise.all([writePlayground(), writeEmbed(), writeModules(), writeTutorial()]);
}

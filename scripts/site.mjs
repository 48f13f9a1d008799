import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse, posix } from "node:path";
import { build } from "esbuild";
import { browserSettings, bundled, onlyIn, twins } from "./bundling.mjs";
import { licences } from "./licences.mjs";
import { highlighted } from "./listings.mjs";
import { root, say } from "./process.mjs";
import { buildRuntimes } from "./runtimes.mjs";
import { digest, site, writeByContent } from "./site-files.mjs";
import { moduleNames } from "./wasm.mjs";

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
  "families/generated/import-listings.ts": "page/embed/import-listings.ts",
});
const inEmbed = { plugins: [embedTwins, ...browserSettings.plugins] };

/**
 * A script for `page/import-script.ts`. Gives its address.
 * @param {string} name
 * @param {string} path
 * @param {import("esbuild").Plugin[]} more
 */
async function writePart(name, path, ...more) {
  const plugins = [...more, ...inEmbed.plugins];
  const script = await classic(path, { plugins, globalName: "gridwavePart" });
  return writeByContent(`assets/${name}.js`, script);
}

/** Tells `page/import-script.ts` where its scripts are. @param {string[]} addresses */
const partsTag = (addresses) => `<meta name="parts" content="${addresses.join(" ")}">`;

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

/**
 * Writes a page, with the address of each file that it names in place of the name.
 * @param {string} name
 * @param {Record<string, string>} addresses
 * @param {string[]} [more] further tags for the head
 */
function writePage(name, addresses, more) {
  const icon = writeByContent("assets/icon.svg", read("icon.svg"));
  let html = page(name, more);
  for (const [file, address] of Object.entries({ "icon.svg": icon, ...addresses })) {
    html = html.replaceAll(`="${file}"`, `="${address}"`);
  }
  write(name, html);
}

/** @param {string} name */
const styleSheet = (name) => bundled(`web/page/styles/${name}.css`, {});

/** @param {string} name */
const writeStyles = async (name) => writeByContent(`assets/${name}.css`, await styleSheet(name));

/**
 * The playground in modules, so that what a first answer does not need comes later.
 * @param {string[]} modules
 * @param {string} runtimes the name of their index
 */
async function writePlayground(modules, runtimes) {
  const entryPoint = "web/page/playground/main.ts";
  const { metafile } = await build({
    ...browserSettings,
    ...inPlayground,
    entryPoints: { playground: entryPoint },
    entryNames: "[name]-[hash]",
    outdir: join(site, "assets"),
    format: "esm",
    splitting: true,
    metafile: true,
  });
  /** @param {string} path */
  const inSite = (path) => posix.relative("dist/site", path);
  const [[main, { imports }]] = Object.entries(metafile.outputs).filter(
    ([, output]) => output.entryPoint === entryPoint,
  );
  const preloads = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${inSite(path)}">`);
  const styles = await styleSheet("playground");
  const runtimesTag = `<meta name="runtimes" content="${runtimes}">`;
  writePage(
    "index.html",
    {
      "assets/playground.js": inSite(main),
      "assets/playground.css": writeByContent("assets/playground.css", styles),
    },
    [...preloads, partsTag(modules), runtimesTag],
  );

  // Inside a <script>, esbuild's escape of "</script" is not enough: "<!--" starts a comment.
  const script = (await classic(entryPoint)).replaceAll("<!--", "<\\x21--");
  const icon = encodeURIComponent(read("icon.svg"));
  const noTutorial = '[href="tutorial.html"]{display:none!important}';
  const offline = page("index.html", [runtimesTag])
    .replace(/<link rel="stylesheet".*/, () => `<style>${styles}${noTutorial}</style>`)
    .replace('href="icon.svg"', `href="data:image/svg+xml,${icon}"`)
    .replace(/<script .*/, "")
    .replace(
      "</body>",
      () =>
        `<script id="licences" type="text/plain">${licences()}</script><script>${script}</script></body>`,
    );
  write("offline.html", offline);
}

/** @param {string[]} modules */
async function writeEmbed(modules) {
  const parts = [
    writePart("extras", "web/element/extras.ts"),
    writePart("panes", "web/element/panes/index.ts"),
    writePart("quiz", "web/element/quiz/index.ts"),
    writePart("messages", "web/words/messages/index.ts"),
  ];
  for (const file of readdirSync(highlighted)) {
    parts.push(writePart(`${parse(file).name}-listings`, join(highlighted, file)));
  }
  for (const family of readdirSync(join(root, "web/families"))) {
    const view = `web/families/${family}/view.ts`;
    if (family === "common" || !existsSync(join(root, view))) continue;
    for (const language of ["en", "ko"]) {
      parts.push(writePart(`${family}-view-${language}`, view, onlyIn(language)));
    }
  }
  const tag = partsTag([...modules, ...(await Promise.all(parts))]);
  const script = await classic("web/page/embed/main.ts", inEmbed);
  const addresses = {
    "assets/embed.js": writeByContent("assets/embed.js", script),
    "assets/embed.css": await writeStyles("embed"),
  };
  writePage("embed.html", addresses, [tag]);
}

function writeModules() {
  const names = moduleNames().filter((name) => name !== "library");
  return Promise.all(
    names.map((name) => writePart(`${name}-module`, `web/engine/generated/${name}-module.ts`)),
  );
}

/** @param {string} element the text of `gridwave.js` */
async function writeTutorial(element) {
  const addresses = {
    // Posts load it by this name, and a second copy would swell the package.
    "gridwave.js": `gridwave.js?${digest(element)}`,
    "assets/tutorial.js": writeByContent(
      "assets/tutorial.js",
      await classic("web/page/tutorial/main.ts"),
    ),
    "assets/lesson.js": writeByContent(
      "assets/lesson.js",
      await classic("web/page/tutorial/lesson.ts"),
    ),
    "assets/tutorial.css": await writeStyles("tutorial"),
    "assets/lesson.css": await writeStyles("lesson"),
  };
  writePage("tutorial.html", addresses);
  writePage("lesson.html", addresses);
}

export async function buildSite() {
  rmSync(site, { recursive: true, force: true });
  const runtimes = await buildRuntimes();
  say("Bundling the site…");
  // In ASCII, because a browser reads a classic script in the encoding of the page that loads it.
  // esbuild's own `charset` would leave regular expressions as they are.
  const element = (await classic("web/element/script.ts")).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  write("gridwave.js", `${banner}\n"use strict";\nif (${inBrowser}) {\n${element}}\n`);
  const modules = await writeModules();
  await Promise.all([
    writePlayground(modules, runtimes),
    writeEmbed(modules),
    writeTutorial(element),
  ]);
}

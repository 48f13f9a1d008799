import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundled } from "./bundling.mjs";
import { buildChunks } from "./chunks.mjs";
import { licences } from "./licences.mjs";
import { root, say } from "./process.mjs";
import { buildRuntimes } from "./runtimes.mjs";
import { digest, site, writeByContent } from "./site-files.mjs";

const pages = join(root, "web/page");

const banner =
  "/*! Gridwave (MIT), with Lit (BSD-3-Clause), Comlink (Apache-2.0) and Lucide (ISC). Their texts are in licences.txt, which Gridwave's site and package carry. */";

/** `gridwave/element` is the same script, and does nothing on a server or in a simulated DOM. */
const inBrowser =
  "globalThis.customElements && globalThis.CSSStyleSheet?.prototype.replaceSync && globalThis.matchMedia";

/** The pages link to their docs and source if these are set, as GitHub Actions sets them. */
const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: repository } =
  process.env;

/** @param {string} name */
const read = (name) => readFileSync(join(pages, name), "utf8");

/** @param {string} name @param {string} text */
const write = (name, text) => writeFileSync(join(site, name), text);

/** A classic script, which runs from another origin, in a sandbox and from a file. @param {string} path */
const classic = (path) => bundled(path, { format: "iife" });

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
    repository ? `<meta name="repository" content="${server}/${repository}">` : "",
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
const styleSheet = (name) => bundled(`web/page/styles/${name}.css`);

/** @param {string} name */
const writeStyles = async (name) => writeByContent(`assets/${name}.css`, await styleSheet(name));

/**
 * @param {Record<string, string>} chunks
 * @param {string} runtimes the name of their index
 */
async function writePlayground(chunks, runtimes) {
  const styles = await styleSheet("playground");
  const runtimesTag = `<meta name="runtimes" content="${runtimes}">`;
  const addresses = {
    "assets/playground.js": chunks.playground,
    "assets/playground.css": writeByContent("assets/playground.css", styles),
  };
  // The first answer needs the WebAssembly, so it comes beside the script that will ask for it.
  const preload = `<link rel="preload" as="script" href="${chunks.web_engine_generated_modules_whole_ts}">`;
  writePage("index.html", addresses, [preload, runtimesTag]);

  // Inside a <script>, esbuild's escape of "</script" is not enough: "<!--" starts a comment.
  const script = (await classic("web/page/playground/main.ts")).replaceAll("<!--", "<\\x21--");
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
  const chunks = await buildChunks();
  writePage("embed.html", {
    "assets/embed.js": chunks.embed,
    "assets/embed.css": await writeStyles("embed"),
  });
  await Promise.all([writePlayground(chunks, runtimes), writeTutorial(element)]);
}

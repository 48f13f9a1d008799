import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { bundled } from "./bundling.mjs";
import { root, say } from "./process.mjs";
import { runtimeLicences } from "./runtime-licences.mjs";
import { digest, site, writeByContent } from "./site-files.mjs";

/** @typedef {import("../web/my-code/sandbox/runtimes.ts").Manifest} Manifest */

/** Each runtime's worker, and what it takes from its npm package. */
const runtimes = {
  python: {
    worker: "web/my-code/languages/python/worker.ts",
    name: "pyodide",
    files: [
      "pyodide.mjs",
      "pyodide.asm.mjs",
      "pyodide.asm.wasm",
      "python_stdlib.zip",
      "pyodide-lock.json",
    ],
  },
  clang: {
    worker: "web/my-code/languages/cpp/clang/worker.ts",
    name: "@yowasp/clang",
    files: ["gen/llvm.core.wasm", "gen/llvm-resources.tar"],
  },
};

/**
 * Few hosts compress files so large. The name hides that these are gzipped, or some hosts would
 * have the browser unpack them and others would not.
 * @param {string} name the package
 * @param {string} file
 */
async function compressed(name, file) {
  const from = join(root, "node_modules", name);
  const { version } = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
  const kept = join(root, "build/runtimes", `${basename(file)}-${digest(name + version)}.bin`);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.part`, await promisify(gzip)(readFileSync(join(from, file))));
    renameSync(`${kept}.part`, kept);
  }
  return readFileSync(kept);
}

/** @param {string} worker */
const scriptOf = (worker) =>
  bundled(worker, {
    format: "esm",
    loader: { ".py": "text", ".c": "text", ".h": "text" },
  });

/** @param {string} name @param {string | Buffer} content */
function write(name, content) {
  const path = basename(writeByContent(`runtimes/${name}`, content));
  return { path, bytes: Buffer.byteLength(content) };
}

/** Copies Python and Clang into the site. Gives the name of their index, which the page reads. */
export async function buildRuntimes() {
  say("Copying the runtimes…");
  /** @type {Manifest} */
  const manifest = {};
  for (const [runtime, { worker, name, files }] of Object.entries(runtimes)) {
    manifest[runtime] = { "worker.js": write(`${runtime}.js`, await scriptOf(worker)) };
    for (const file of files) {
      manifest[runtime][basename(file)] = write(
        `${basename(file)}.bin`,
        await compressed(name, file),
      );
    }
  }
  writeFileSync(join(site, "runtimes/licences.txt"), runtimeLicences());
  return write("index.json", JSON.stringify(manifest)).path;
}

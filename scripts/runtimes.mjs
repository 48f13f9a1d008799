import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { bundled } from "./bundling.mjs";
import { root, say } from "./process.mjs";
import { runtimeLicences } from "./runtime-licences.mjs";

/** @typedef {import("../web/runners/browser/runtimes.ts").Manifest} Manifest */

const folder = join(root, "dist/site/runtimes");

/** What each runtime takes from its npm package. */
const runtimes = {
  python: {
    name: "pyodide",
    files: [
      "pyodide.mjs",
      "pyodide.asm.mjs",
      "pyodide.asm.wasm",
      "python_stdlib.zip",
      "pyodide-lock.json",
    ],
  },
  clang: { name: "@yowasp/clang", files: ["gen/llvm.core.wasm", "gen/llvm-resources.tar"] },
};

/** @param {string} text */
const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/**
 * Few hosts compress files so large. The name hides that these are gzipped, or some hosts would
 * have the browser unpack them and others would not.
 * @param {string} name the package
 * @param {string} file
 */
async function compressed(name, file) {
  const from = join(root, "node_modules", name);
  const { version } = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
  const path = `${file.replace(/.*\//, "")}-${digest(name + version)}.bin`;
  const kept = join(root, "build/runtimes", path);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.part`, await promisify(gzip)(readFileSync(join(from, file))));
    renameSync(`${kept}.part`, kept);
  }
  cpSync(kept, join(folder, path));
  return path;
}

/** @param {string} runtime */
async function worker(runtime) {
  const script = await bundled(`web/runners/browser/worker/${runtime}.ts`, {
    format: "esm",
    loader: { ".py": "text", ".c": "text", ".h": "text" },
  });
  const path = `${runtime}-${digest(script)}.js`;
  writeFileSync(join(folder, path), script);
  return path;
}

/** Copies Python and Clang into the site, with the list that the page reads. */
export async function buildRuntimes() {
  say("Copying the runtimes…");
  mkdirSync(folder, { recursive: true });
  /** @param {string} path */
  const entry = (path) => ({ path, bytes: statSync(join(folder, path)).size });
  /** @type {Record<string, Manifest["python"]>} */
  const manifest = {};
  for (const [runtime, { name, files }] of Object.entries(runtimes)) {
    manifest[runtime] = { "worker.js": entry(await worker(runtime)) };
    for (const file of files) {
      manifest[runtime][file.replace(/.*\//, "")] = entry(await compressed(name, file));
    }
  }
  writeFileSync(join(folder, "index.json"), JSON.stringify(manifest));
  writeFileSync(join(folder, "licences.txt"), runtimeLicences());
}

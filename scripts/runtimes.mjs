import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { bundled } from "./bundling.mjs";
import { root, say } from "./process.mjs";
import { runtimeLicences } from "./runtime-licences.mjs";
import { digest, site, writeByContent } from "./site-files.mjs";

/** @typedef {import("../web/my-code/sandbox/runtimes.ts").Manifest} Manifest */

/**
 * @typedef {object} Prebuilt One of a package's files, with work done that each visit would repeat.
 * @property {string} file
 * @property {() => Promise<string>} script
 * @property {(script: string) => Promise<Uint8Array>} run
 */

const languages = "web/my-code/languages";

/** @param {string} name the package @param {string} file */
const packaged = (name, file) => readFileSync(join(root, "node_modules", name, file));

/** @param {string} path */
const scriptOf = (path) =>
  bundled(path, {
    format: "esm",
    loader: { ".py": "text", ".c": "text", ".h": "text" },
  });

/**
 * Each runtime's worker, and what it takes from its npm package.
 * @type {Record<string, { worker: string, name: string, files: string[], prebuilt: Prebuilt }>}
 */
const runtimes = {
  python: {
    worker: `${languages}/python/worker.ts`,
    name: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"],
    prebuilt: {
      file: "python_stdlib.zip",
      script: () => readFile(join(root, languages, "python/prebuild.py"), "utf8"),
      async run(script) {
        const { loadPyodide } = await import("pyodide");
        return (await loadPyodide({ env: { PYTHONHASHSEED: "0" } })).runPython(script).toJs();
      },
    },
  },
  clang: {
    worker: `${languages}/cpp/clang/worker.ts`,
    name: "@yowasp/clang",
    files: ["gen/llvm.core.wasm"],
    prebuilt: {
      file: "llvm-resources.tar",
      script: () => scriptOf(`${languages}/cpp/clang/prebuild.ts`),
      async run(script) {
        const { prebuild } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
        const files = ["gen/llvm.core.wasm", "gen/llvm-resources.tar"];
        return prebuild(...files.map((file) => packaged("@yowasp/clang", file)));
      },
    },
  },
};

/**
 * Few hosts compress files so large. The name hides that these are gzipped, or some hosts would
 * have the browser unpack them and others would not.
 * @param {string} file
 * @param {string} recipe all that its content depends on
 * @param {() => Uint8Array | Promise<Uint8Array>} make
 */
async function writeCompressed(file, recipe, make) {
  const kept = join(root, "build/runtimes", `${file}-${digest(recipe)}.bin`);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.part`, await promisify(gzip)(await make()));
    renameSync(`${kept}.part`, kept);
  }
  return write(`${file}.bin`, readFileSync(kept));
}

/** @param {string} name @param {string | Buffer} content */
function write(name, content) {
  const path = basename(writeByContent(`runtimes/${name}`, content));
  return { path, bytes: Buffer.byteLength(content) };
}

/** Puts Python and Clang in the site. Gives the name of their index, which the page reads. */
export async function buildRuntimes() {
  say("Preparing the runtimes…");
  /** @type {Manifest} */
  const manifest = {};
  for (const [runtime, { worker, name, files, prebuilt }] of Object.entries(runtimes)) {
    const release = name + JSON.parse(String(packaged(name, "package.json"))).version;
    manifest[runtime] = { "worker.js": write(`${runtime}.js`, await scriptOf(worker)) };
    for (const path of files) {
      const file = basename(path);
      manifest[runtime][file] = await writeCompressed(file, release, () => packaged(name, path));
    }
    const { file, run } = prebuilt;
    const script = await prebuilt.script();
    manifest[runtime][file] = await writeCompressed(file, release + script, () => run(script));
  }
  writeFileSync(join(site, "runtimes/licences.txt"), runtimeLicences());
  return write("index.json", JSON.stringify(manifest)).path;
}

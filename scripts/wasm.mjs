import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { root, run, say } from "./process.mjs";
import { wasmToolchain } from "./toolchain.mjs";

const built = join(root, "build/wasm/modules");
const generated = join(root, "web/engine/generated");

/**
 * @param {string} preset
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} [targets]
 */
export function buildPreset(preset, env, targets = []) {
  const jobs = String(availableParallelism());
  const only = targets.flatMap((target) => ["--target", target]);
  run("cmake", ["--build", "--preset", preset, "--parallel", jobs, ...only], { env, quiet: true });
}

/** Compiles the C++, and leaves it in `web/engine/generated` as files that a bundler can import. */
export async function buildWasm() {
  const env = wasmToolchain();
  if (existsSync(built)) {
    say("Compiling the C++ to WebAssembly…");
  } else {
    say("Compiling the C++ to WebAssembly (the first build takes some minutes)…");
    run("emcmake", ["cmake", "--preset", "wasm", "--fresh"], { env, quiet: true });
  }
  buildPreset("wasm", env);

  rmSync(generated, { recursive: true, force: true });
  mkdirSync(join(generated, "modules"), { recursive: true });
  await writeTables();
  // The glue asks where it is, though its wasm is handed to it, and a bundler would look for a file.
  const glue = readFileSync(join(built, "whole.js"), "utf8").replaceAll("import.meta.url", '""');
  writeFileSync(join(generated, "glue.js"), glue);
  writeFileSync(
    join(generated, "glue.d.ts"),
    "export default function create(settings: object): Promise<unknown>;\n",
  );
  const names = readdirSync(built).flatMap((file) => file.match(/^\w+(?=\.wasm$)/) ?? []);
  for (const name of names) if (name !== "tables") writeModule(name);
}

/** `whole`, one for each family, and `library`, which no page asks for. @param {string} name */
function writeModule(name) {
  // Deflated first, because gzip does poorly on the base64 of raw wasm.
  const packed = deflateRawSync(readFileSync(join(built, `${name}.wasm`)), {
    level: 9,
    memLevel: 7,
  });
  const source = `export const packed: string = "${packed.toString("base64")}";\n`;
  writeFileSync(join(generated, name === "library" ? "" : "modules", `${name}.ts`), source);
}

/** Each function of the `tables` module becomes a constant in a file of the same name. */
async function writeTables() {
  const glue = await import(`${pathToFileURL(join(built, "tables.js"))}?${Date.now()}`);
  const wasmBinary = readFileSync(join(built, "tables.wasm"));
  const tables = await glue.default({ wasmBinary, locateFile: String });
  for (const [name, table] of Object.entries(tables)) {
    // Embind marks the functions that it binds with `argCount`.
    if (table?.argCount !== 0 || name.includes("_")) continue;
    const source = `export const ${name} = ${JSON.stringify(table(), null, 2)} as const;\n`;
    writeFileSync(join(generated, `${name}.ts`), source);
  }
}

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { root, run, Stop, say, which } from "./process.mjs";

const oldestEmscripten = "3.1.58";
const recipe = join(root, "environment.yml");
const getMicromamba =
  "micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html)";

const onWindows = process.platform === "win32";

/** Outside the checkout, so that every clone and every install from git shares one. */
function toolchainFolder() {
  const unix = process.platform === "darwin" ? "Library/Caches" : ".cache";
  const usual = onWindows ? "AppData/Local" : unix;
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), usual);
  const version = createHash("sha256").update(readFileSync(recipe)).digest("hex").slice(0, 10);
  return join(cache, "gridwave", `toolchain-${version}`);
}

/** The environment from `environment.yml`, created if need be; undefined without conda. */
function condaToolchain() {
  const folder = toolchainFolder();
  const finished = join(folder, ".finished");
  if (!existsSync(finished)) {
    const conda = which("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE;
    if (!conda) return undefined;
    say(`Creating the C++ toolchain in ${folder} (once; about 3 GB and a minute or two)…`);
    rmSync(folder, { recursive: true, force: true });
    run(conda, ["env", "create", "--prefix", folder, "--file", recipe], {
      env: { ...process.env, CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true" },
      quiet: true,
    });
    writeFileSync(finished, "");
  }
  return activated(folder);
}

/** The variables that put a conda environment's programs and libraries first. @param {string} folder */
function activated(folder) {
  // The user's own Emscripten settings would point this one at another installation. And Windows
  // spells PATH as Path, which would stand beside the new one.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(EM_|EMSDK|PATH$)/i.test(name),
  );
  const prefix = onWindows ? join(folder, "Library") : folder;
  const programs = onWindows ? [".", "Library/bin", "Scripts", "bin"] : ["bin"];
  return {
    ...Object.fromEntries(inherited),
    PATH: [...programs.map((name) => join(folder, name)), process.env.PATH].join(delimiter),
    CONDA_PREFIX: folder,
    CMAKE_PREFIX_PATH: prefix,
    CMAKE_GENERATOR: "Ninja",
    CXX: join(prefix, "bin", onWindows ? "clang++.exe" : "clang++"),
  };
}

function hasOwnEmscripten() {
  if (!which("emcc") || !which("emcmake") || !which("cmake")) return false;
  const version = run("emcc", ["-dumpversion"], { quiet: true }).trim();
  return version.localeCompare(oldestEmscripten, "en", { numeric: true }) >= 0;
}

/** Environment variables under which `emcmake` and `cmake` run. @returns {NodeJS.ProcessEnv} */
export function wasmToolchain() {
  const toolchain = hasOwnEmscripten() ? process.env : condaToolchain();
  if (toolchain) return toolchain;
  throw new Stop(
    `Gridwave needs a C++ toolchain. Install one of these, then run this command again:
  • ${getMicromamba}, mamba or conda; Gridwave then fetches the rest.
  • Emscripten ${oldestEmscripten} or later (https://emscripten.org/docs/getting_started/downloads.html) and CMake 3.25 or later, with emcc and cmake on PATH.`,
  );
}

/** The same for clang++, Catch2 and the linters. @returns {NodeJS.ProcessEnv} */
export function fullToolchain() {
  const toolchain = condaToolchain();
  if (toolchain) return toolchain;
  throw new Stop(
    `The tests and linters use Clang 19 and Catch2 from environment.yml. Install ${getMicromamba}, mamba or conda, then run this command again.`,
  );
}

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../scripts/process.mjs";
import { listingFile } from "../../scripts/sources.mjs";
import { fullToolchain } from "../../scripts/toolchain.mjs";

export const folder = join(root, "build/bench");

function mainFor({ name, inClass, parameters }) {
  if (!inClass) return `int main() { driver::call(${name}); }`;
  const cell = parameters[0].type === "char[][]" ? "char" : "int";
  const [declared, passed] = parameters.length > 1 ? [", int k", ", k"] : ["", ""];
  const method = `[](vector<vector<${cell}>>& grid${declared}) { return Solution().${name}(grid${passed}); }`;
  return `int main() { driver::call(+${method}); }`;
}

/** Runs a command on a file. The shell starts it afresh, or its peak of memory would be Node's. */
export function runOn(file, ...command) {
  const script = ['"$@" < "$0"; exit', file, ...command];
  const ran = spawnSync("sh", ["-c", ...script], { encoding: "utf8", maxBuffer: 1 << 28 });
  if (ran.status !== 0) throw new Error(`${command.join(" ")} failed: ${ran.stderr}`);
  return ran;
}

/**
 * A problem's C++ listing, as a function from a file to `{ output, ms, bytes }`. Arrays of the
 * judge's largest side are given this `side` instead.
 */
export function compile({ id, maxSide, signature }, side) {
  const file =
    id === "free"
      ? join(root, "web/families/generated/variants/free.cpp")
      : listingFile(`${id}.cpp`);
  const listing = readFileSync(file, "utf8").replaceAll(`[${maxSide}]`, `[${side}]`);
  const program = join(folder, `${id}-${side}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${program}.cpp`, `${listing}\n${signature ? mainFor(signature) : ""}\n`);
  const env = fullToolchain();
  // The toolchain's standard library may be newer than the system's.
  const library = `-Wl,-rpath,${env.CONDA_PREFIX}/lib`;
  const flags = ["-O2", "-std=c++17", "-include", "tests/bench/driver.hpp", library];
  run("clang++", [...flags, `${program}.cpp`, "-o", program], { env });
  return (input) => {
    const { stdout, stderr } = runOn(input, program);
    const [ms, kilobytes] = stderr.split(" ").map(Number);
    return { output: stdout.trimEnd(), ms, bytes: kilobytes * 1024 };
  };
}

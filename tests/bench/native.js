import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../scripts/process.mjs";
import { listingFile } from "../../scripts/sources.mjs";
import { fullToolchain } from "../../scripts/toolchain.mjs";

/** A problem's C++ listing as a function from text to text. One that is a function needs a `main`. */
export function compile(problem, main) {
  const folder = join(root, "build/bench");
  mkdirSync(folder, { recursive: true });
  const program = join(folder, problem);
  const source = main ?? listingFile(`${problem}.cpp`);
  const env = fullToolchain();
  // The toolchain's standard library may be newer than the system's.
  const library = `-Wl,-rpath,${env.CONDA_PREFIX}/lib`;
  run("clang++", ["-O2", "-std=c++17", library, source, "-o", program], { env });
  return (input) => execFileSync(program, { input, encoding: "utf8", maxBuffer: 1 << 24 });
}

import { run, runPackage } from "../process.mjs";
import { cppFiles } from "../sources.mjs";
import { fullToolchain } from "../toolchain.mjs";

export default function format() {
  run("clang-format", ["-i", ...cppFiles()], { env: fullToolchain() });
  runPackage("biome", ["check", "--write"]);
}

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, Stop, say } from "../process.mjs";
import { fullToolchain } from "../toolchain.mjs";

const folder = join(root, "build/fuzz");
const corpus = join(folder, "corpus");

/** The tests' pastes, each after a byte that picks a problem. The fuzzer tries the other bytes. */
function seedCorpus() {
  mkdirSync(corpus, { recursive: true });
  const pastes = readFileSync(join(root, "tests/js/pastes.jsonl"), "utf8").trim().split("\n");
  for (const [index, line] of pastes.entries()) {
    const paste = String.fromCharCode(index % 128) + JSON.parse(line).input;
    writeFileSync(join(corpus, `paste-${index}`), paste);
  }
}

/** `npm run fuzz -- 600` fuzzes the reader for ten minutes. @param {string[]} args */
export default function fuzz([seconds = "60"]) {
  if (!/^[1-9]\d*$/.test(seconds)) throw new Stop("Give a number of seconds: npm run fuzz -- 600");
  const env = fullToolchain();
  say("Building the fuzzer, under sanitizers…");
  run("cmake", ["-S", "tests/fuzz", "-B", folder], { env, quiet: true });
  run("cmake", ["--build", folder], { env, quiet: true });
  seedCorpus();
  say(`Fuzzing for ${seconds} s. An input that fails is saved in build/fuzz.`);
  const flags = [`-max_total_time=${seconds}`, "-max_len=400", "-timeout=10"];
  run(join(folder, "read_fuzzer"), [...flags, `-artifact_prefix=${folder}/`, corpus], { env });
}

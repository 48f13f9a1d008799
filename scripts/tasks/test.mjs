import { availableParallelism, constants, setPriority } from "node:os";
import { installBrowsers } from "../browser.mjs";
import { complaintsOf } from "../jobs.mjs";
import { run, runPackage, Stop, say } from "../process.mjs";
import { fullToolchain } from "../toolchain.mjs";
import { buildPreset } from "../wasm.mjs";
import build from "./build.mjs";

/** Each suite takes its own runner's flags. @type {Record<string, (flags: string[]) => void>} */
const suites = {
  cpp(flags) {
    const env = fullToolchain();
    // It has no time limits to keep, so it gives way to the suites that run beside it.
    setPriority(constants.priority.PRIORITY_LOW);
    say("Building and running the C++ tests, under sanitizers…");
    run("cmake", ["--preset", "native"], { env, quiet: true });
    buildPreset("native", env);
    const jobs = String(availableParallelism());
    run("ctest", ["--preset", "native", "--parallel", jobs, ...flags], { env });
  },
  js(flags) {
    installBrowsers("chromium");
    say("Testing the library and the command…");
    runPackage("vitest", ["run", "--config", "tests/js/vitest.config.js", ...flags]);
  },
  browser(flags) {
    const all = /** @type {const} */ (["chromium", "firefox", "webkit"]);
    const named = all.filter((name) => flags.some((flag) => flag.endsWith(name)));
    const browsers = named.length > 0 ? named : all;
    installBrowsers(...browsers);
    say(`Testing the built site in ${browsers.join(", ")}…`);
    runPackage("playwright", ["test", "--config", "tests/browser", ...flags]);
  },
};

/** The C++ suite takes whatever time the build and the other suites leave idle. */
async function testAll() {
  // Made here, or two processes would make it at once.
  fullToolchain();
  const cpp = complaintsOf(process.execPath, ["scripts/run.mjs", "test", "cpp"]);
  try {
    await build();
    suites.js([]);
    suites.browser([]);
  } finally {
    say("Finishing the C++ tests…");
    process.stderr.write(await cpp);
  }
  if (await cpp) throw new Stop("The C++ tests failed.");
  say("All three suites have passed.");
}

/** `npm test` runs every suite; `npm test -- js link` runs one. @param {string[]} args */
export default async function test([only, ...flags]) {
  if (!only) return testAll();
  const names = Object.keys(suites);
  if (!names.includes(only)) throw new Stop(`The suites are ${names.join(", ")}.`);
  if (only !== "cpp") await build();
  suites[only](flags);
}

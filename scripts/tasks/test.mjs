import { availableParallelism } from "node:os";
import { installBrowsers } from "../browser.mjs";
import { run, runPackage, Stop, say } from "../process.mjs";
import { fullToolchain } from "../toolchain.mjs";
import { buildPreset } from "../wasm.mjs";
import build from "./build.mjs";

/** Each suite takes its own runner's flags. @type {Record<string, (flags: string[]) => void>} */
const suites = {
  cpp(flags) {
    const env = fullToolchain();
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

/** `npm test` runs every suite; `npm test -- js link` runs one. @param {string[]} args */
export default async function test([only, ...flags]) {
  const names = Object.keys(suites);
  if (only && !names.includes(only)) throw new Stop(`The suites are ${names.join(", ")}.`);
  if (only !== "cpp") await build();
  for (const name of only ? [only] : names) suites[name](flags);
}

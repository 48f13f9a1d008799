import { BuildError } from "../../check/runner.ts";
import { needCompilers, OldCompiler } from "../../machine/compilers.ts";
import type { TempDir } from "../../machine/temp-dir.ts";
import { executable, nativeFlags, nativeLimits } from "../c/machine.ts";
import type { MachineSupport } from "../language.ts";
import { cppDriver, usualHeaders } from "./driver.ts";

/** What recent solutions use, and the macro of a compiler that has it. */
const modernFeatures: [use: RegExp, macro: string][] = [
  [/\bthis auto\b/, "__cpp_explicit_this_parameter"],
  [/<format>|std::format\b/, "__cpp_lib_format"],
  [/<print>|\bprintln\b/, "__cpp_lib_print"],
  [/ranges::to\b/, "__cpp_lib_ranges_to_container"],
  [/ranges::contains\b/, "__cpp_lib_ranges_contains"],
  [/\bfold_left\b/, "__cpp_lib_ranges_fold"],
  [/views::enumerate\b/, "__cpp_lib_ranges_enumerate"],
  [/views::zip\b/, "__cpp_lib_ranges_zip"],
  [/\b(ranges|views)::\w+/, "__cpp_lib_ranges"],
];

/** A feature that the complaint quotes, and that the compiler says it lacks. */
async function missingFeature(
  compiler: string,
  complaint: string,
  dir: TempDir,
): Promise<string | undefined> {
  for (const [use, macro] of modernFeatures) {
    const feature = use.exec(complaint)?.[0];
    if (!feature) continue;
    dir.write("probe.cpp", `#include <version>\n#if !${macro}\n#error\n#endif\n`);
    const has = async (standard: string) =>
      (await dir.runTool([compiler, standard, "-fsyntax-only", "probe.cpp"])).status === 0;
    if (!(await has("-std=gnu++2b")) && !(await has("-std=gnu++2a"))) return feature;
  }
  return undefined;
}

// Judges offer several standards, and more is not always better: a global named `visit` or `map`
// compiles only without the standard or the header that has one too.
const dialects = {
  called: [
    ["-std=gnu++2a", "-DGRIDWAVE_HEADERS"],
    ["-std=gnu++17"],
    ["-std=gnu++2b", "-DGRIDWAVE_HEADERS"],
  ],
  whole: [["-std=gnu++2a"], ["-std=gnu++17"], ["-std=gnu++14"], ["-std=gnu++2b"]],
};

export const cpp: MachineSupport = {
  ...nativeLimits,
  copy: /(\.\/)?submitted\.cpp/g,

  async build({ source, signature }, dir) {
    const copy = dir.write("submitted.cpp", source);
    dir.write("usual/bits/stdc++.h", usualHeaders);
    if (signature) dir.write("driver.cpp", cppDriver(signature));
    const main = signature ? "driver.cpp" : "submitted.cpp";
    const rest = [...nativeFlags, "-idirafter", "usual", main];

    let first: BuildError | undefined;
    for (const compiler of needCompilers(["g++", "clang++", "c++"], "GCC or Clang")) {
      try {
        const flags = signature ? dialects.called : dialects.whole;
        await dir.compile(...flags.map((dialect) => [compiler, ...dialect, ...rest]));
        return { command: [dir.path(executable)], copy };
      } catch (error) {
        if (!(error instanceof BuildError)) throw error;
        const feature = await missingFeature(compiler, error.message, dir);
        first ??= feature ? new OldCompiler(error.message, feature) : error;
        // Another compiler is worth the wait only where the fault is this one's.
        if (!feature && !/sorry, unimplemented|internal compiler error/.test(error.message)) break;
      }
    }
    throw first;
  },
};

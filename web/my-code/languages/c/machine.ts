import { needCompilers } from "../../machine/compilers.ts";
import { stackBytes } from "../../machine/process.ts";
import type { MachineSupport } from "../language.ts";
import { cDriver } from "./driver.ts";

const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: [`-Wl,-stack_size,0x${stackBytes.toString(16)}`],
  // Linked statically, it cannot pick up another compiler's DLL from PATH.
  win32: [`-Wl,--stack,${stackBytes}`, "-static"],
};

/** These, and the flags below, serve C++ too. */
export const nativeLimits = {
  seconds: 15,
  memoryBytes: 3 * 2 ** 30,
  bringsStack: process.platform in stackFlags,
};

export const executable = "program.exe";

export const nativeFlags: string[] = [
  ...["-O2", "-w", "-pthread", "-DONLINE_JUDGE", "-DBOJ", "-o", executable],
  ...(stackFlags[process.platform] ?? []),
];

export const c: MachineSupport = {
  ...nativeLimits,
  copy: /(\.\/)?submitted\.c\b/g,

  async build({ source, signature }, dir) {
    const [compiler] = needCompilers(["gcc", "clang", "cc"], "GCC or Clang");
    const copy = dir.write("submitted.c", source);
    if (signature) dir.write("driver.c", cDriver(signature));
    const rest = [...nativeFlags, signature ? "driver.c" : "submitted.c", "-lm"];
    // New compilers take a function that was never declared only under the oldest standard.
    const standards = ["-std=gnu11", "-std=gnu2x", "-std=gnu89"];
    await dir.compile(...standards.map((standard) => [compiler, standard, ...rest]));
    return { command: [dir.path(executable)], copy };
  },
};

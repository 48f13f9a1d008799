import { cDriver } from "../../languages/drivers/c.ts";
import { needCompilers } from "../machine.ts";
import type { Language } from "./language.ts";
import { nativeFlags, nativeLimits, program } from "./native.ts";

export const c: Language = {
  ...nativeLimits,
  extensions: [".c"],
  copy: /(\.\/)?submitted\.c\b/g,

  async build(source, signature, dir) {
    const [compiler] = needCompilers(["gcc", "clang", "cc"], "GCC or Clang");
    const copy = dir.write("submitted.c", source);
    if (signature) dir.write("driver.c", cDriver(signature));
    const rest = [...nativeFlags, signature ? "driver.c" : "submitted.c", "-lm"];
    // New compilers take a function that was never declared only under the oldest standard.
    const standards = ["-std=gnu11", "-std=gnu2x", "-std=gnu89"];
    await dir.compile(...standards.map((standard) => [compiler, standard, ...rest]));
    return { command: [dir.path(program)], copy };
  },
};

// Run by the build: what every compile would otherwise begin with.
import { createTar, parseTar } from "nanotar";
import { compileOwn, precompiled, usualStandard } from "./commands.ts";
import { adaptLibrary } from "./library.ts";
import * as llvm from "./llvm.ts";
import sanitizer from "./sanitizer.c";
import support from "./support.c";

/** For C++03, for other processors, and for dynamic linking. */
const unused = /\/__cxx03\/|^include\/(\w*intrin\w*\.h|arm_|altivec|opencl|hexagon|hvx_)|\.so$/;

/** From the package's tools and archive, makes the archive that `llvm.install` takes. */
export async function prebuild(tools: BufferSource, resources: Uint8Array): Promise<Uint8Array> {
  const files = parseTar(resources)
    .filter(({ name, type }) => type === "file" && !unused.test(name))
    .map(({ name, data }) => ({ name: `usr/${name}`, data }));
  llvm.install(await WebAssembly.compile(tools), files);
  adaptLibrary();
  await compileOwn("support", support);
  await compileOwn("sanitizer", sanitizer);
  await precompiled(usualStandard);
  return createTar(llvm.files(), { attrs: { mtime: 0 } });
}

import type { Runtime } from "../types.ts";
import { Compiler, type Sources } from "./clang/compile.ts";
import { execute } from "./clang/execute.ts";
import { Llvm } from "./clang/llvm.ts";
import { lineAt } from "./clang/locate.ts";
import type { RunRequest } from "./outputs.ts";
import { gunzipped, serve } from "./serve.ts";

let llvm: Llvm;
let compiler: Compiler;
let program: WebAssembly.Module;

// One worker compiles and locates. Another loads and runs.
serve({
  async start(files: Runtime["files"]): Promise<void> {
    const [module, archive] = await Promise.all([
      gunzipped(files["llvm.core.wasm"]).arrayBuffer().then(WebAssembly.compile),
      gunzipped(files["llvm-resources.tar"]).arrayBuffer(),
    ]);
    llvm = new Llvm(module, archive);
    compiler = new Compiler(llvm);
  },
  compile: (sources: Sources) => compiler.build(sources),
  locate: async ({ binary, offsets }: { binary: Uint8Array; offsets: number[] }) => ({
    line: await lineAt(llvm, binary, offsets),
  }),

  async load(binary: Uint8Array<ArrayBuffer>): Promise<void> {
    program = await WebAssembly.compile(binary);
  },
  run: (request: RunRequest) => execute(program, request),
});

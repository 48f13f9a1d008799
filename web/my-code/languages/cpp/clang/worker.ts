import { parseTar } from "nanotar";
import type { Runtime } from "../../../sandbox/sandbox.ts";
import { gunzipped, inherited, type RunRequest, serve } from "../../../sandbox/worker.ts";
import type { ClangSources } from "./commands.ts";
import { build } from "./compile.ts";
import { type Executor, executorOf } from "./execute.ts";
import * as llvm from "./llvm.ts";

let execute: Executor;
let last: { key: string; built: ReturnType<typeof build> } | undefined;

/** The innermost line of the user's source among offsets in a binary, from its debug information. */
async function locate([binary, offsets]: [Uint8Array, number[]]): Promise<{ line: number }> {
  llvm.write("located.wasm", binary);
  // An engine counts from the start of the file, and the debug information from that of the code.
  const sections = await llvm.run(["readobj", "--sections", "located.wasm"]);
  const code = Number(/Type: CODE.*\s+Size: \d+\s+Offset: (\d+)/.exec(sections)?.[1]);
  const addresses = offsets.map((offset) => String(offset - code));
  const places = await llvm.run(["symbolizer", "--obj=located.wasm", ...addresses]);
  return { line: Number(/submitted\.c(?:pp)?:([1-9]\d*)/.exec(places)?.[1]) };
}

// One worker compiles and locates. Another loads and runs.
serve({
  async start(files: Runtime["files"]): Promise<void> {
    const [module, archive] = await Promise.all([
      // An engine optimises a module as it runs, so a used one is three times as fast as a new one.
      inherited("tools", () =>
        gunzipped(files["llvm.core.wasm"]).arrayBuffer().then(WebAssembly.compile),
      ),
      inherited("archive", () => gunzipped(files["llvm-resources.tar"]).arrayBuffer()),
    ]);
    llvm.install(module, parseTar(archive));
  },
  /** A press that comes while its text is being compiled asks for the same again. */
  compile(sources: ClangSources): ReturnType<typeof build> {
    const key = JSON.stringify(sources);
    if (last?.key !== key) last = { key, built: build(sources) };
    return last.built;
  },
  locate,

  async load(binary: Uint8Array<ArrayBuffer>): Promise<void> {
    execute = await executorOf(binary);
  },
  run: (request: RunRequest) => execute(request),
});

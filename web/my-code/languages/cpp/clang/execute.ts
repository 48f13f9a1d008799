import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { type Crash, type Ending, inconclusive, type Run } from "../../../check/runner.ts";
import { exitedWith, isStackOverflow, Outputs, type RunRequest } from "../../../sandbox/worker.ts";

/** For local arrays. It comes first in memory, so that to overflow it traps. */
export const stackBytes = 2 ** 27;

/** A `stack` holds the offsets in the binary of the calls under way, innermost first. */
type Executed = Run & { stack?: number[]; outOfRange?: { stack?: number[] } };

/** JavaScriptCore gives none. */
const offsetsIn = (error: unknown): number[] =>
  [...String(Object(error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, at]) =>
    Number(at),
  );

const crashed = (crash: Crash): Ending => ({ ending: "crash", crash });

function endingOf(error: unknown, stderr: string): Ending {
  if (isStackOverflow(error)) return inconclusive({ reason: "stack" });
  if (!(error instanceof WebAssembly.RuntimeError)) return inconclusive({ reason: "unsupported" });
  if (/by zero|overflow|unrepresentable/i.test(error.message)) {
    return crashed({ cause: "arithmetic", message: error.message });
  }
  if (!/unreachable/i.test(error.message)) {
    return crashed({ cause: "bad-access", message: error.message });
  }
  // The library aborts where it would have thrown.
  const [, thrown, message] =
    /(\w+) was thrown in -fno-exceptions mode(?:.*"(.*)")?/.exec(stderr) ?? [];
  if (thrown === "bad_alloc") return inconclusive({ reason: "memory" });
  if (thrown) {
    const cause = thrown === "out_of_range" ? "index" : "exception";
    return crashed({ cause, name: `std::${thrown}`, message });
  }
  return crashed({ cause: "exception", name: "abort", message: /Assertion.*/.exec(stderr)?.[0] });
}

/** Runs a compiled program in fresh memory. An endless loop is the page's to end. */
export async function execute(program: WebAssembly.Module, request: RunRequest): Promise<Executed> {
  const outputs = new Outputs(request);
  function halt(ending: Ending): never {
    outputs.ending ??= ending;
    throw new Error("halted");
  }
  const to = (descriptor: 1 | 2) =>
    new ConsoleStdout((bytes) => {
      outputs.write(descriptor, bytes);
      if (outputs.isOver()) halt({ ending: "time-out" });
    });
  const stdin = new OpenFile(new File(new TextEncoder().encode(request.input)));
  const descriptors = [stdin, to(1), to(2), new PreopenDirectory("/", new Map())];
  const wasi = new WASI(["program"], [], descriptors, { debug: false });

  let outOfRange: Executed["outOfRange"];
  const gridwave = {
    out_of_range(address: number, line: number): void {
      const bytes = new Uint8Array(wasi.inst.exports.memory.buffer, address);
      const text = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      const message = text.replace(/.* failed: /s, "").trim();
      outOfRange = { message, line, stack: offsetsIn(new Error()) };
    },
    no_return: (line: number) => halt(crashed({ cause: "no-return", line })),
    out_of_memory: () => halt(inconclusive({ reason: "memory" })),
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, gridwave };
  const instance = await WebAssembly.instantiate(program, imports).catch(() => undefined);
  // Memories are freed only when the collector gets round to it, so a new worker may do better.
  if (!instance)
    return Object.assign(outputs.finish(inconclusive({ reason: "memory" })), { spent: true });

  try {
    return { ...outputs.finish(exitedWith(wasi.start(instance as never))), outOfRange };
  } catch (error) {
    const isStackFull = (instance.exports.__stack_pointer as WebAssembly.Global).value < 0;
    const ending = isStackFull
      ? inconclusive({ reason: "stack" })
      : endingOf(error, outputs.stderr);
    return { ...outputs.finish(ending), outOfRange, stack: offsetsIn(error) };
  }
}

import { fromBase64, inflate } from "./bytes.ts";
import { GridError } from "./grid-error.ts";
import type { Fault } from "./types.ts";

/** Calls a function that embind has bound, by name. */
export type Call = <Value>(name: string, ...args: unknown[]) => Promise<Value>;

type Bindings = Record<string, (...args: unknown[]) => unknown>;

/** Starts a module at its first call, and afresh after a crash, which leaves its heap unsound. */
export function lazyModule(create: (settings: object) => Promise<unknown>, packed: string): Call {
  let started: Promise<Bindings> | undefined;

  async function start(): Promise<Bindings> {
    const wasmBinary = await new Response(inflate(fromBase64(packed))).arrayBuffer();
    // No engine that has DecompressionStream lacks any other feature that the module uses.
    if (!globalThis.WebAssembly?.validate(wasmBinary)) {
      throw new GridError({ code: "limit", reason: "noSimd", facts: [] });
    }
    // Without `locateFile`, bundled glue tries to make a URL of its own name, and throws.
    return (await create({ wasmBinary, locateFile: String }).catch((error) => {
      // The module is valid, so only the page's policy can have refused to compile it.
      if (!`${error}`.includes("CompileError")) throw error;
      throw new GridError({ code: "limit", reason: "wasmForbidden", facts: [] });
    })) as Bindings;
  }

  return async <Value>(name: string, ...args: unknown[]): Promise<Value> => {
    started ??= start();
    let outcome: unknown;
    try {
      outcome = (await started)[name](...args);
    } catch (crash) {
      started = undefined;
      throw crash;
    }
    const fault = (outcome as { error?: Fault } | undefined)?.error;
    if (fault) throw new GridError(fault);
    return outcome as Value;
  };
}

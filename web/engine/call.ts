import { fromBase64, inflate } from "./bytes.ts";
import create from "./generated/glue.js";
import { GridError } from "./grid-error.ts";
import { getModule, type ModuleName } from "./modules.ts";
import { notDownloaded } from "./on-demand.ts";
import { problemOf } from "./problems.ts";
import type { ErrorInfo, ProblemId } from "./types.ts";

/** The functions that `cpp/wasm` binds. Each has one caller in this folder, which gives it types. */
type Bindings = Record<string, (...args: unknown[]) => unknown>;

const started = new Map<ModuleName, Promise<Bindings>>();

async function start(packed: string): Promise<Bindings> {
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

async function bindingsOf(wanted: ModuleName): Promise<Bindings> {
  const running = started.get("whole") ?? started.get(wanted);
  if (running) return running;
  const { name, packed } = await getModule(wanted).catch(() => {
    throw new GridError(notDownloaded);
  });
  const bindings = started.get(name) ?? start(packed);
  started.set(name, bindings);
  return bindings;
}

/** Calls C++, in a module that has the function. An error that it returns is thrown. */
export async function call<Result>(
  module: ModuleName,
  name: string,
  ...args: unknown[]
): Promise<Result> {
  let outcome: unknown;
  try {
    outcome = (await bindingsOf(module))[name](...args);
  } catch (crash) {
    // A crash leaves the heap unsound, so the next call starts afresh.
    started.clear();
    throw crash;
  }
  const error = (outcome as { error?: ErrorInfo } | undefined)?.error;
  if (error) throw new GridError(error);
  return outcome as Result;
}

/** The least module that solves this problem. */
export const moduleOf = (problem: ProblemId): ModuleName => problemOf(problem).kind;

const decoder = new TextDecoder();

/** Long text crosses as UTF-8 bytes, because embind converts a string one character at a time. */
export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

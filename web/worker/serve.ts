import { expose, transfer } from "comlink";
import { GridError } from "../engine/grid-error.ts";
import { type GetModule, useModules } from "../engine/modules.ts";
import type { ErrorInfo } from "../engine/types.ts";

/** What a caller may add to any call. A service gets it as one more argument. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

export type Outcome = { value: unknown } | { error: ErrorInfo };

/** A service as its caller sees it, in a worker or on the same thread. */
export interface Port<Service> {
  /** A worker takes the WebAssembly from its page, so that it is downloaded once. */
  ready(getModule: GetModule): Promise<void>;
  call(
    name: keyof Service,
    args: unknown[],
    onProgress?: Watch["onProgress"],
    signal?: AbortSignal,
  ): Promise<Outcome>;
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

export const inWorker: boolean = "importScripts" in globalThis;

export function portTo<Service>(service: Service): Port<Service> {
  return {
    ready: async (getModule) => useModules(getModule),
    async call(name, args, onProgress, signal) {
      try {
        const work = service[name] as (...args: unknown[]) => unknown;
        const value = await work(...args, { onProgress, signal });
        return transfer({ value }, [...new Set(buffersIn(value))]);
      } catch (error) {
        if (error instanceof GridError) return { error: error.info };
        throw error;
      }
    },
  };
}

/** In a worker, also answers the messages of whoever started it. */
export function serve<Service>(service: Service): Port<Service> {
  const port = portTo(service);
  if (inWorker) expose(port);
  return port;
}

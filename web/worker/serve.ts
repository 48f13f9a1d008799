import { expose, transfer } from "comlink";
import { GridError } from "../engine/grid-error.ts";
import type { Fault } from "../engine/types.ts";

/** What a caller may add to any call. A service gets it as one more argument. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

export type Outcome = { value: unknown } | { fault: Fault };

/** A service as its caller sees it, in a worker or on the same thread. */
export interface Port<Service> {
  ready(): Promise<void>;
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

export const inWorker: boolean = typeof document === "undefined";

export function portTo<Service>(service: Service): Port<Service> {
  return {
    async ready() {},
    async call(name, args, onProgress, signal) {
      try {
        const work = service[name] as (...args: unknown[]) => unknown;
        const value = await work(...args, { onProgress, signal });
        return transfer({ value }, [...new Set(buffersIn(value))]);
      } catch (error) {
        if (error instanceof GridError) return { fault: error.fault };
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

import { type Connection, type Platform, SandboxError } from "./types.ts";
import type { Request } from "./worker/serve.ts";

/** It comes from a stranger, so any field may hold anything. */
export type Reply = Record<string, unknown>;

interface CallOptions {
  seconds: number;
  signal?: AbortSignal;
  /** Sent first, off the clock, unless it is the last that this worker was sent. */
  setup?: Request;
}

/** For our own work in the worker, which is long only on a machine that is very slow. */
export const patienceSeconds = 180;

/** An unwanted call may run this long, since ending the worker costs the next call a restart. */
const graceMs = 300;

/** A worker that takes one call at a time. It is ended when it overruns, and started on demand. */
export class Sandbox {
  readonly #platform: Platform;
  readonly #script: string;
  readonly #start?: Request;
  #connection?: Connection;
  #setup?: Request;
  #turn: Promise<unknown> = Promise.resolve();

  /** `start` is the first request to each new worker. */
  constructor(platform: Platform, script: string, start?: Request) {
    this.#platform = platform;
    this.#script = script;
    this.#start = start;
  }

  /** Resolves once there is a worker that has started. */
  async ready(signal?: AbortSignal): Promise<void> {
    await this.#inTurn(() => this.#open(), signal);
  }

  /** Resolves to undefined if the worker had to be ended. */
  call(request: Request, { seconds, signal, setup }: CallOptions): Promise<Reply | undefined> {
    return this.#inTurn(async () => {
      await this.#open();
      if (setup && setup !== this.#setup) {
        await this.#insist(setup);
        this.#setup = setup;
      }
      signal?.throwIfAborted();
      return this.#send(request, seconds, signal);
    }, signal);
  }

  /** Rejects as soon as the signal aborts, though the work keeps its turn until it has ended. */
  #inTurn<Value>(work: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#turn = this.#turn
        .then(() => signal?.throwIfAborted())
        .then(work)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  async #open(): Promise<void> {
    if (this.#connection) return;
    this.#connection = await this.#platform.connect(this.#script);
    if (this.#start) await this.#insist(this.#start);
  }

  async #insist(request: Request): Promise<void> {
    const reply = await this.#send(request, patienceSeconds);
    if (!reply || !this.#connection) throw new SandboxError("no-start", { cause: reply?.failure });
  }

  #send(request: Request, seconds: number, signal?: AbortSignal): Promise<Reply | undefined> {
    const { port } = this.#connection as Connection;
    return new Promise((resolve) => {
      const settle = (reply?: Reply) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", hurry);
        port.onmessage = null;
        if (!reply || reply.spent) this.#close();
        resolve(reply);
      };
      let timer = setTimeout(() => settle(), seconds * 1000);
      const hurry = () => {
        clearTimeout(timer);
        timer = setTimeout(() => settle(), graceMs);
      };
      signal?.addEventListener("abort", hurry);
      port.onmessage = ({ data }) => settle(Object(data));
      port.postMessage(request);
    });
  }

  #close(): void {
    this.#connection?.close();
    this.#connection = this.#setup = undefined;
  }
}

import type { WorkerRequest } from "./worker.ts";

export type BuildProgress =
  { stage: "download"; loaded: number; total: number } | { stage: "start" | "compile" };

export interface BuildOptions {
  signal?: AbortSignal;
  onProgress?(progress: BuildProgress): void;
  /** Nobody has asked for it, so a runtime that is not in the cache counts as missing. */
  cachedOnly?: boolean;
}

/** Nothing could be run, through no fault of the program. */
export class SandboxError extends Error {
  /** `no-runtime`: this copy of the site lacks it. `no-start`: it does not work in this browser. */
  readonly reason: "no-sandbox" | "no-runtime" | "download" | "no-start";

  constructor(reason: SandboxError["reason"], options?: ErrorOptions) {
    super(reason, options);
    this.reason = reason;
  }
}

export function downloadFailed(cause: unknown): never {
  throw new SandboxError("download", { cause });
}

export interface Runtime {
  /** Its worker's script. */
  script: string;
  /** Gzipped, by name. WebKit would not let the worker read a blob. */
  files: Record<string, ArrayBuffer>;
}

/** A line to a worker that has called `serve`. */
export interface Connection {
  port: {
    postMessage(request: WorkerRequest): void;
    onmessage: ((event: MessageEvent) => void) | null;
  };
  /** Ends the worker, whatever it is doing. */
  close(): void;
  /** The same, for a new worker that is handed what this one has `inherited`. */
  replace?(): Promise<Connection>;
}

/** What the runners need of the page. The tests give the same in Node. */
export interface Platform {
  connect(script: string): Promise<Connection>;
  load(name: string, options: BuildOptions): Promise<Runtime>;
}

/** It comes from a stranger, so any field may hold anything. */
export type Reply = Record<string, unknown>;

interface CallOptions {
  seconds: number;
  signal?: AbortSignal;
  /** Sent first, off the clock, unless it is the last that this worker was sent. */
  setup?: WorkerRequest;
}

/** Once unwanted, a call may run this long, since ending its worker costs the next call a restart. */
const graceSeconds = 0.3;

/** For our own work in the worker, which is long only on a machine that is very slow. */
export const patienceSeconds = 180;

/** A worker that takes one call at a time. It is ended when it overruns, and started on demand. */
export class Sandbox {
  readonly script: string;
  readonly #platform: Pick<Platform, "connect">;
  readonly #start?: WorkerRequest;
  #connection?: Connection;
  #hasStarted = false;
  #setup?: WorkerRequest;
  #turn: Promise<unknown> = Promise.resolve();

  /** `start` is the first request to each new worker. */
  constructor(platform: Pick<Platform, "connect">, script: string, start?: WorkerRequest) {
    this.#platform = platform;
    this.script = script;
    this.#start = start;
  }

  /** Resolves once there is a worker that has started. */
  async ready(signal?: AbortSignal): Promise<void> {
    await this.#inTurn(() => this.#open(), signal);
  }

  /** Resolves to undefined if the worker had to be ended. */
  call(request: WorkerRequest, options: CallOptions): Promise<Reply | undefined> {
    const { signal, setup } = options;
    return this.#inTurn(async () => {
      await this.#open();
      if (setup && setup !== this.#setup) {
        await this.#insist(setup);
        this.#setup = setup;
      }
      signal?.throwIfAborted();
      return this.#send(request, options);
    }, signal);
  }

  /** Ends the worker, once it has done what it was given. */
  close(): void {
    void this.#inTurn(async () => this.#close());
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
    this.#connection ??= await this.#platform.connect(this.script);
    if (this.#start && !this.#hasStarted) await this.#insist(this.#start);
    this.#hasStarted = true;
  }

  async #insist(request: WorkerRequest): Promise<void> {
    const reply = await this.#send(request, { seconds: patienceSeconds });
    if (!reply || !this.#connection) throw new SandboxError("no-start", { cause: reply?.failure });
  }

  #send(request: WorkerRequest, options: CallOptions): Promise<Reply | undefined> {
    const { seconds, signal } = options;
    const { port } = this.#connection as Connection;
    return new Promise((resolve) => {
      const settle = (reply?: Reply) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", hurry);
        port.onmessage = null;
        // A runtime is slow to start afresh.
        if (!reply && signal?.aborted && this.#start) return resolve(this.#replace());
        if (!reply || reply.spent) this.#close();
        resolve(reply);
      };
      let timer = setTimeout(() => settle(), seconds * 1000);
      const hurry = () => {
        clearTimeout(timer);
        timer = setTimeout(() => settle(), graceSeconds * 1000);
      };
      signal?.addEventListener("abort", hurry);
      port.onmessage = ({ data }) => settle(Object(data));
      port.postMessage(request);
    });
  }

  async #replace(): Promise<undefined> {
    this.#close(await this.#connection?.replace?.().catch(() => undefined));
  }

  #close(next?: Connection): void {
    if (!next) this.#connection?.close();
    this.#connection = next;
    this.#setup = undefined;
    this.#hasStarted = false;
  }
}

/** The workers of one page. Each is made when it is first wanted, and kept for later programs. */
export function sandboxesOn(platform: Platform) {
  const made = new Map<string, Sandbox>();

  function once(key: string, script: string, start?: WorkerRequest): Sandbox {
    const sandbox = made.get(key) ?? new Sandbox(platform, script, start);
    made.set(key, sandbox);
    return sandbox;
  }

  return {
    /** The one that runs this script, and is given nothing to start with. */
    withScript: (script: string): Sandbox => once(script, script),

    /** The one that runs a runtime's script, and starts with its files. That may take a download. */
    async withRuntime(name: string, options: BuildOptions): Promise<Sandbox> {
      const known = made.get(name);
      if (known) return known;
      const { script, files } = await platform.load(name, options);
      return once(name, script, ["start", files]);
    },

    closeAll(): void {
      for (const sandbox of made.values()) sandbox.close();
    },
  };
}

export type Sandboxes = ReturnType<typeof sandboxesOn>;

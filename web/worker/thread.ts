import { proxy, type Remote, wrap } from "comlink";
import { type GetModule, getModule } from "../engine/modules.ts";
import type { ErrorInfo } from "../engine/types.ts";
import type { Outcome, Port, Watch } from "./serve.ts";

type Arguments<Work> = Work extends (...args: infer List) => unknown ? List : never;
type Value<Work> = Work extends (...args: never[]) => infer Result ? Awaited<Result> : never;

interface Job<Service> extends Watch {
  name: keyof Service;
  args: unknown[];
  settle(outcome: Outcome): void;
}

/** An unwanted call may run this long, since ending the worker costs the next call a restart. */
const graceMs = 200;

const stopped = (reason: "crashed" | "cancelled"): Outcome => ({
  error: { code: "limit", reason, facts: [] },
});

/**
 * A program refers to nothing outside itself, so its source is the worker's script. A classic
 * worker from a blob starts from another origin, in a sandbox and from a file.
 */
export const addressOf = (program: () => unknown): string =>
  URL.createObjectURL(new Blob([`(${program})()`], { type: "text/javascript" }));

interface Launched<Service> {
  worker: Worker;
  started: Promise<Remote<Service>>;
  /** Rejects if the worker is refused, or dies. */
  failure: Promise<never>;
}

/** A refused worker throws in one browser, and in another it makes `started` reject. */
export function launch<Service extends { ready(getModule: GetModule): unknown }>(
  address: string,
): Launched<Service> {
  const worker = new Worker(address);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = reject;
  });
  const service = wrap<Service>(worker);
  const ready = (service as unknown as Service).ready(proxy((name) => getModule(name)));
  return { worker, failure, started: Promise.race([ready, failure]).then(() => service) };
}

/** Runs a service in a worker, or on this thread where the page refuses workers. */
export class Thread<Service> {
  #worker?: Worker;
  #port?: Promise<Port<Service>>;
  #refused = false;
  #address?: string;
  readonly #jobs = new Set<Job<Service>>();
  readonly #program: () => Port<Service>;

  constructor(program: () => Port<Service>, address?: string) {
    this.#program = program;
    this.#address = address;
  }

  /** Rejects with an `ErrorInfo`, which the page words in the reader's language. */
  call<Name extends keyof Service>(
    name: Name,
    args: Arguments<Service[Name]>,
    watch: Watch = {},
  ): Promise<Value<Service[Name]>> {
    return new Promise((resolve, reject: (error: ErrorInfo) => void) => {
      const began = performance.now();
      const job: Job<Service> = {
        ...watch,
        name,
        args,
        settle: (outcome) => {
          this.#jobs.delete(job);
          if ("error" in outcome) reject(outcome.error);
          else resolve(outcome.value as Value<Service[Name]>);
        },
      };
      watch.signal?.addEventListener("abort", () => {
        setTimeout(() => this.#abandon(job, "cancelled"), began + graceMs - performance.now());
      });
      this.#jobs.add(job);
      void this.#send(job);
    });
  }

  /** Ends the worker and frees its memory. Calls that are still wanted go to a new one. */
  restart(): void {
    if (this.#refused) return;
    this.#worker?.terminate();
    this.#port = this.#worker = undefined;
    for (const job of this.#jobs) void this.#send(job);
  }

  #abandon(job: Job<Service>, reason: "crashed" | "cancelled"): void {
    if (!this.#jobs.has(job)) return;
    job.settle(stopped(reason));
    this.restart();
  }

  async #send(job: Job<Service>): Promise<void> {
    this.#port ??= this.#open();
    const port = await this.#port;
    // A signal cannot cross to a worker, which is stopped by ending it.
    const signal = this.#refused ? job.signal : undefined;
    const onProgress = job.onProgress && proxy(job.onProgress);
    port
      .call(job.name, job.args, onProgress, signal)
      .then(job.settle, () => this.#abandon(job, job.signal?.aborted ? "cancelled" : "crashed"));
  }

  async #open(): Promise<Port<Service>> {
    try {
      this.#address ??= addressOf(this.#program);
      const { worker, started, failure } = launch<Port<Service>>(this.#address);
      this.#worker = worker;
      const port = (await started) as unknown as Port<Service>;
      failure.catch(() => {
        for (const job of this.#jobs) job.settle(stopped("crashed"));
        this.restart();
      });
      return port;
    } catch {
      this.#refused = true;
      const port = this.#program();
      await port.ready(getModule);
      return port;
    }
  }
}

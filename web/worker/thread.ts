import { proxy, wrap } from "comlink";
import { getModule } from "../engine/modules.ts";
import { problemTable } from "../engine/problems.ts";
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

/** Runs a service in a worker, or on this thread where the page refuses workers. */
export class Thread<Service> {
  #worker?: Worker;
  #port?: Promise<Port<Service>>;
  #refused = false;
  #address?: string;
  readonly #jobs = new Set<Job<Service>>();
  readonly #program: () => Port<Service>;

  /** `program` refers to nothing outside itself, so its source is the worker's script. */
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
      // A classic worker from a blob starts from another origin, in a sandbox and from a file.
      this.#address ??= URL.createObjectURL(
        new Blob([`(${this.#program})()`], { type: "text/javascript" }),
      );
      const worker = new Worker(this.#address);
      this.#worker = worker;
      const port = wrap(worker) as unknown as Port<Service>;
      // A refused worker throws in one browser and fires `error` in another.
      await new Promise((resolve, reject) => {
        worker.onerror = reject;
        void port
          .ready(
            proxy((name) => getModule(name)),
            problemTable,
          )
          .then(resolve);
      });
      worker.onerror = () => {
        for (const job of this.#jobs) job.settle(stopped("crashed"));
        this.restart();
      };
      return port;
    } catch {
      this.#refused = true;
      const port = this.#program();
      await port.ready(getModule, problemTable);
      return port;
    }
  }
}

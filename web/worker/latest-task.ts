type Job = (signal: AbortSignal) => Promise<void>;

/** Runs one job at a time. A new job aborts the running one and replaces any that waits. */
export class LatestTask {
  #running?: AbortController;
  #waiting?: Job;

  run(job: Job): void {
    this.abort();
    this.#waiting = job;
    if (!this.#running) void this.#drain();
  }

  abort(): void {
    this.#waiting = undefined;
    this.#running?.abort();
  }

  async #drain(): Promise<void> {
    while (this.#waiting) {
      const job = this.#waiting;
      this.#waiting = undefined;
      this.#running = new AbortController();
      await job(this.#running.signal).catch(reportError);
    }
    this.#running = undefined;
  }
}

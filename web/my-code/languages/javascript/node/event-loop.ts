import { type Ending, inconclusive, type Limitation, type Run } from "../../../check/runner.ts";
import { exitedWith, Outputs, type RunRequest } from "../../../sandbox/worker.ts";

/** Thrown to unwind a program that has ended. */
export class Halt {
  readonly ending: Ending;
  readonly place = new Error();

  constructor(ending: Ending) {
    this.ending = ending;
  }
}

interface Task {
  at: number;
  work(): unknown;
}

const turnsBetweenChecks = 256;

/** Resolves once every promise that can settle has done so. A timer would take 4 ms. */
const channel = new MessageChannel();
const microtasksDone = (): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

/** Runs a program once, and notes how it ends. Timers keep their order but never wait. */
export class EventLoop {
  exitCode = 0;
  readonly atExit: (() => void)[] = [];
  readonly #outputs: Outputs;
  readonly #endingOf: (error: unknown) => Ending;
  readonly #tasks = new Set<Task>();
  #now = 0;

  constructor(request: RunRequest, endingOf: (error: unknown) => Ending) {
    this.#outputs = new Outputs(request);
    this.#endingOf = endingOf;
  }

  schedule(work: () => unknown, delay = 0): Task {
    const task = { at: this.#now + (Number(delay) || 0), work };
    this.#tasks.add(task);
    return task;
  }

  cancel(task: Task): void {
    this.#tasks.delete(task);
  }

  async run(main: () => unknown): Promise<void> {
    this.schedule(main);
    while (this.#tasks.size > 0 && !this.#outputs.isOver()) {
      const task = [...this.#tasks].reduce((first, other) => (other.at < first.at ? other : first));
      this.#tasks.delete(task);
      this.#now = task.at;
      this.attempt(task.work);
      await microtasksDone();
    }
    // An unhandled rejection is reported in a task of its own.
    await microtasksDone();
    this.attempt(() => this.exit());
  }

  attempt(work: () => unknown): void {
    try {
      const result = work();
      if (result instanceof Promise) result.catch((error) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    if (this.#outputs.ending) return;
    const ending = this.#endingOf(error);
    if (ending.ending === "crash" && !(error instanceof Halt)) {
      this.#outputs.write(2, `${String(error)}\n`);
    }
    this.#outputs.ending = ending;
  }

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    if (!this.#outputs.ending) this.#outputs.write(descriptor, data);
    if (this.#outputs.ending) this.#halt(this.#outputs.ending);
  }

  /** Gives the number of turns until the next check. */
  checkLimits(): number {
    if (this.#outputs.isOver()) this.#halt({ ending: "time-out" });
    return turnsBetweenChecks;
  }

  exit(status?: number): never {
    if (!this.#outputs.ending) for (const listener of this.atExit.splice(0)) listener();
    this.#halt(exitedWith(Number(status ?? this.exitCode)));
  }

  /** The program needs what Node has and a browser does not. */
  lack(reason: Limitation["reason"], name?: string): never {
    this.#halt(inconclusive({ reason, name }));
  }

  finish(): Run {
    return this.#outputs.finish({ ending: "finished" });
  }

  /** The ending is recorded first, since the program may catch what is thrown. */
  #halt(ending: Ending): never {
    const halt = new Halt(ending);
    this.fail(halt);
    throw halt;
  }
}

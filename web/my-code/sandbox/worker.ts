// What the script of every language's worker has in common.
import { Capture, type Ending, type Run, type RunLimits } from "../check/runner.ts";

/** The name of one of a worker's functions, and its argument. */
export type WorkerRequest = [name: string, argument: unknown];

/** A result with `spent` asks for the worker to be replaced. */
type Service = Record<string, (argument: never) => unknown>;

/** With these a program could keep the page busy. And WebKit gives even an opaque origin a cache. */
const withheld = ["postMessage", "Worker", "SharedWorker", "BroadcastChannel", "close", "caches"];

let kept: Record<string, unknown> = {};
let keep: (part: typeof kept) => void = () => {};

/** Makes something costly, unless a worker that this one replaces has. The frame holds it meanwhile. */
export async function inherited<Value>(name: string, make: () => Promise<Value>): Promise<Value> {
  if (name in kept) return kept[name] as Value;
  const value = await make();
  keep({ [name]: value });
  return value;
}

/** Answers requests on the port that comes with the worker's first message. */
export function serve(service: Service): void {
  self.onmessage = ({ data, ports: [port] }) => {
    self.onmessage = null;
    kept = data;
    const { postMessage } = self;
    keep = (part) => Reflect.apply(postMessage, self, [part]);
    for (const name of withheld) {
      for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
        Reflect.deleteProperty(owner, name);
      }
    }
    const reply = port.postMessage.bind(port);
    port.onmessage = async ({ data: [name, argument] }: MessageEvent<WorkerRequest>) => {
      try {
        reply(await service[name](argument as never));
      } catch (error) {
        reply({ failure: String(error), spent: true });
      }
    };
    reply({ origin: self.origin });
  };
}

export function gunzipped(bytes: ArrayBuffer, type = ""): Response {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

export type RunRequest = Omit<RunLimits, "signal"> & { input: string };

/** No judge's answer is near this many characters. */
export const mostOutput = 2 ** 23;

/** Where a program is stopped for its memory. The judges allow half of it or less. */
export const mostMemory = 2 ** 30;

/** What one run has printed, and whether it has passed a limit. */
export class Outputs {
  readonly #stdout = new Capture();
  readonly #stderr: Capture;
  readonly #decoders = { 1: new TextDecoder(), 2: new TextDecoder() };
  readonly #outputBytes: number;
  readonly #began = performance.now();
  readonly #deadline: number;
  /** The first ending is the one that counts, whatever the program does when told to stop. */
  ending?: Ending;

  constructor({ seconds, outputBytes = mostOutput, wholeStderr }: RunRequest) {
    this.#outputBytes = outputBytes;
    this.#stderr = new Capture(wholeStderr ? 2 ** 21 : 2 ** 15);
    this.#deadline = this.#began + seconds * 1000;
  }

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    // What was printed before a time-out may still be in a buffer.
    if (this.ending && this.ending.ending !== "time-out") return;
    const text =
      typeof data === "string" ? data : this.#decoders[descriptor].decode(data, { stream: true });
    (descriptor === 1 ? this.#stdout : this.#stderr).add(text);
    if (this.#stdout.length > this.#outputBytes) this.ending ??= { ending: "endless-output" };
  }

  get stderr(): string {
    return this.#stderr.text;
  }

  /** Looks at the clock, and says whether the program must stop. */
  isOver(): boolean {
    if (performance.now() > this.#deadline) this.ending ??= { ending: "time-out" };
    return this.ending !== undefined;
  }

  finish(otherwise: Ending): Run {
    return {
      ...(this.ending ?? otherwise),
      stdout: this.#stdout.text,
      stderr: this.stderr,
      seconds: (performance.now() - this.#began) / 1000,
    };
  }
}

export const exitedWith = (status: number): Ending =>
  status === 0 ? { ending: "finished" } : { ending: "crash", crash: { cause: "exit", status } };

/** The engines word it differently: V8 and JavaScriptCore first, then SpiderMonkey. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error &&
  ["Maximum call stack", "too much recursion"].some((words) =>
    String(error.message).includes(words),
  );

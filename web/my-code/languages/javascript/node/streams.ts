import type { EventLoop } from "./event-loop.ts";

export type Listener = (...values: unknown[]) => unknown;

export class Buffer extends Uint8Array {
  static override from(data: string | ArrayLike<number> | Iterable<number>): Buffer {
    return new Buffer(
      typeof data === "string" ? new TextEncoder().encode(data) : [...(data as [])],
    );
  }

  static alloc(size: number): Buffer {
    return new Buffer(size);
  }

  static allocUnsafe(size: number): Buffer {
    return new Buffer(size);
  }

  static concat(parts: Uint8Array[]): Buffer {
    return new Buffer(parts.flatMap((part) => [...part]));
  }

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export class Emitter {
  #listeners: Record<string, Listener[]> = {};

  on(event: string, listener: Listener): this {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    const wrapper: Listener = (...values) => {
      this.off(event, wrapper);
      return listener.apply(this, values);
    };
    return this.on(event, wrapper);
  }

  off(event: string, listener: Listener): this {
    this.#listeners[event] = this.#listeners[event]?.filter((other) => other !== listener);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    this.#listeners = event ? { ...this.#listeners, [event]: [] } : {};
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.#listeners[event] ?? []) listener.apply(this, values);
  }
}

/** Standard input, which arrives in one piece once somebody listens. */
export class StandardInput extends Emitter {
  readonly fd = 0;
  readonly #loop: EventLoop;
  #rest: Buffer;
  #asText = false;
  #flowing = false;

  constructor(loop: EventLoop, text: string) {
    super();
    this.#loop = loop;
    this.#rest = new Buffer(new TextEncoder().encode(text).buffer);
  }

  take(most = Number.POSITIVE_INFINITY): Buffer {
    const taken = this.#rest.subarray(0, most) as Buffer;
    this.#rest = this.#rest.subarray(taken.length) as Buffer;
    return taken;
  }

  read(): Buffer | string | null {
    if (this.#rest.length === 0) return null;
    return this.#asText ? this.take().toString() : this.take();
  }

  override on(event: string, listener: Listener): this {
    if (!this.#flowing) {
      this.#loop.schedule(() => {
        this.emit("readable");
        if (this.#rest.length > 0) this.emit("data", this.read());
        this.#loop.schedule(() => {
          this.emit("end");
          this.emit("close");
        });
      });
    }
    this.#flowing = true;
    return super.on(event, listener);
  }

  setEncoding(): this {
    this.#asText = true;
    return this;
  }

  resume(): this {
    return this;
  }

  pause(): this {
    return this;
  }

  destroy(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string | null> {
    if (this.#rest.length > 0) yield this.read();
  }
}

interface Output {
  write(text: string): unknown;
}

/** What `readline.createInterface` gives. As in Node, lines already read still come after `close`. */
export class Lines extends Emitter {
  readonly #output?: Output;
  #answer?: Listener;
  #prompt = "> ";
  #closed = false;

  constructor(input: StandardInput, output?: Output) {
    super();
    this.#output = output;
    input.on("data", (data) => {
      for (const line of String(data).replace(/\n$/, "").split("\n")) {
        const answer = this.#answer;
        this.#answer = undefined;
        if (answer) answer(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  /** With no callback, it is the one of `readline/promises`. */
  question(query: string, answer?: Listener): Promise<unknown> {
    this.#output?.write(query);
    return new Promise((resolve) => {
      this.#answer = answer ?? resolve;
    });
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  pause(): void {}

  resume(): void {}

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<unknown> {
    const lines: unknown[] = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.on("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}

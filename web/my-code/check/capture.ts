/** Collects what a program prints. Of a flood, it keeps the start and the end. */
export class Capture {
  /** Of all that was added, kept or not. */
  length = 0;
  readonly #keep: number;
  #start = "";
  #end = "";

  /** `keep` characters at each end. The default holds any right answer whole. */
  constructor(keep: number = 2 ** 21) {
    this.#keep = keep;
  }

  add(text: string): void {
    this.length += text.length;
    const room = this.#keep - this.#start.length;
    this.#start += text.slice(0, room);
    this.#end += text.slice(room);
    if (this.#end.length > 2 * this.#keep) this.#end = this.#end.slice(-this.#keep);
  }

  get text(): string {
    const end = this.#end.slice(-this.#keep);
    return this.#start + (this.length > 2 * this.#keep ? "\n…\n" : "") + end;
  }
}

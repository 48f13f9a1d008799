import { resultsBegin, resultsEnd, type Signature, type ValueType } from "../driver.ts";

/** The queues that LeetCode provides. One line, so that before a source it moves no other. */
export const javascriptPrelude: string = `
globalThis.Queue ??= class {
  #items; #head = 0;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new this(items); }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#head = this.#items.length; }
};
globalThis.Deque ??= class {
  #items = new Map(); #head = 0;
  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  #take(at) { const item = this.#items.get(at); this.#items.delete(at); return item; }
  pushFront(item) { this.#items.set(--this.#head, item); return this; }
  pushBack(item) { this.#items.set(this.#head + this.size(), item); return this; }
  popFront() { return this.isEmpty() ? null : this.#take(this.#head++); }
  popBack() { return this.isEmpty() ? null : this.#take(this.#head + this.size() - 1); }
  front() { return this.#items.get(this.#head) ?? null; }
  back() { return this.#items.get(this.#head + this.size() - 1) ?? null; }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  toArray() { return Array.from({ length: this.size() }, (_, at) => this.#items.get(this.#head + at)); }
  clear() { this.#items.clear(); }
};
globalThis.PriorityQueue ??= class {
  #heap = []; #compare;
  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }
  static fromArray(items, order) { return new this(order, items); }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap, first = this.front(), item = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(item, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = item;
    return first;
  }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this.#heap].sort(this.#compare); }
  clear() { this.#heap = []; }
};
for (const [name, sign] of [["MinPriorityQueue", 1], ["MaxPriorityQueue", -1]]) {
  globalThis[name] ??= class extends globalThis.PriorityQueue {
    constructor(key = (item) => item, items) {
      super(key.compare ?? ((a, b) => (key(a) < key(b) ? -sign : sign)), items);
    }
  };
}`.replace(/\n\s*/g, " ");

/** LeetCode's `_`, as a script that sets it, if this source may need it. */
export async function lodashFor(source: string): Promise<string> {
  if (!/(?<![\w$])_\s*[.(]/.test(source)) return "";
  const { default: lodash } = await import("./lodash.ts");
  return `{ const module = { exports: {} }, exports = module.exports;\n${lodash}\nglobalThis._ = module.exports; }`;
}

const readers: Record<ValueType, string> = {
  int: "Number(word())",
  "int[][]": "rows((length) => Array.from({ length }, () => Number(word())))",
  "char[][]": "rows(() => [...word()])",
  "string[]": "rows(word)",
};

/** Goes after the solution, in its file. */
export function javascriptDriver({ name, parameters }: Signature): string {
  return `
;((solve) => {
  const words = require("fs").readFileSync(0, "utf8").split(/\\s+/).values();
  const word = () => words.next().value;
  const rows = (row) => {
    const length = Number(word()), cols = Number(word());
    return Array.from({ length }, () => row(cols));
  };
  const show = (value) =>
    Array.isArray(value) || ArrayBuffer.isView(value) ? "[" + Array.from(value, show) + "]"
    : typeof value === "string" ? JSON.stringify(value) : String(value);
  const results = Array.from({ length: Number(word()) }, () =>
    show(solve(${parameters.map(({ type }) => readers[type]).join(", ")})));
  console.log(["${resultsBegin}", ...results, "${resultsEnd}"].join("\\n"));
})(${name});
`;
}

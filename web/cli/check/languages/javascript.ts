import type { Entry } from "../entry.ts";
import { findProgram, limitsPrefix } from "../machine.ts";
import { answerFile, type Language } from "./language.ts";

/** Goes after the solution, in its file, as either kind of module. LeetCode provides a `Queue`. */
function driver({ name, characters, budget }: Entry): string {
  return `
;globalThis.Queue ??= class {
  #items;
  #head = 0;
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
import("node:fs").then((fs) => {
  const [header, ...lines] = fs.readFileSync(0, "utf8").trim().split("\\n");
  const grid = lines.map((line) => Array.from(line, ${characters ? "String" : "Number"}));
  const answer = ${name}(grid${budget ? ', Number(header.split(" ")[2])' : ""});
  fs.writeFileSync("${answerFile}", typeof answer === "string" ? JSON.stringify(answer) : String(answer));
});
`;
}

export const javascript: Language = {
  extensions: [".js", ".cjs", ".mjs"],
  seconds: 15,
  copy: /submitted\.[cm]js/g,

  async build(source, entry, workshop) {
    const node = findProgram("node") ?? process.execPath;
    // Judges run CommonJS, whatever package.json lies above the author's file.
    const copies = ["submitted.cjs", "submitted.mjs"].map((name) => workshop.write(name, source));
    const { command } = await workshop.compile(...copies.map((copy) => [node, "--check", copy]));
    const copy = command[2];
    if (entry) workshop.write(copy, source + driver(entry));
    // Node trusts this number, so it must fit in the real stack.
    const stackKilobytes = limitsPrefix().length > 0 ? 262_144 : 7000;
    return [node, `--stack-size=${stackKilobytes}`, copy];
  },
};

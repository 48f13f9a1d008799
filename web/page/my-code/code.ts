import type { ProblemId } from "../../engine/types.ts";
import { keep, recall } from "../storage.ts";
import { type CodeLanguage, isCodeLanguage } from "./languages.ts";

export interface Program {
  problem: ProblemId;
  language: CodeLanguage;
  source: string;
}

/** CodeMirror ends every line so, and the two texts must stay equal. */
const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

const mostEarlier = 5;

/** The text in the editor. The browser keeps one for each problem and language. */
export class Code implements Program {
  problem: ProblemId;
  language: CodeLanguage;
  source = "";
  /** Code that is not the user's own. It is kept only once they edit it. */
  borrowed?: "link" | "sample";
  /** What was on show before the last change of problem or language. */
  left?: Program;
  /** The browser refused to keep the last edit. */
  unsaved = false;
  /** Stands in for storage that is full or refused, until the page closes. */
  readonly #kept = new Map<string, string>();

  constructor(problem: ProblemId) {
    const language = recall("code.language");
    this.problem = problem;
    this.language = isCodeLanguage(language) ? language : "python";
    this.source = this.own;
  }

  get file(): string {
    return `${this.problem}.${this.language}`;
  }

  get program(): Program {
    return { problem: this.problem, language: this.language, source: this.source };
  }

  get isEmpty(): boolean {
    return this.source.trim() === "";
  }

  /** The user's own code for this problem and language, whatever is on show. */
  get own(): string {
    return this.#recall(this.file);
  }

  /** Their code from before other code took its place, the newest first. */
  get earlier(): string[] {
    return JSON.parse(this.#recall(`${this.file}.earlier`) || "[]");
  }

  is({ problem, language, source }: Program): boolean {
    return problem === this.problem && language === this.language && source === this.source;
  }

  open(problem: ProblemId, language: CodeLanguage): void {
    if (problem === this.problem && language === this.language) return;
    if (!this.isEmpty && this.borrowed !== "sample") this.left = this.program;
    this.problem = problem;
    this.language = language;
    keep("code.language", language);
    this.returnToOwn();
  }

  edit(source: string): void {
    // What is kept is not what was on show if that is borrowed, or if another tab has saved since.
    if (this.own === this.source) this.#save(source);
    else this.replace(source);
  }

  /** Puts other code in place of the user's, which can be brought back. */
  replace(source: string): void {
    const text = withPlainLineEnds(source);
    this.#swap(text, [this.own, ...this.earlier]);
  }

  /** What it displaces goes last, so each earlier text comes round in turn. */
  bringBack(): void {
    const [newest = this.own, ...older] = this.earlier;
    this.#swap(newest, [...older, this.own]);
  }

  borrow(source: string, from: "link" | "sample"): void {
    this.source = withPlainLineEnds(source);
    this.borrowed = this.source === this.own ? undefined : from;
  }

  returnToOwn(): void {
    this.source = this.own;
    this.borrowed = undefined;
  }

  forgetEarlier(): void {
    this.#keep(`${this.file}.earlier`, "");
  }

  #swap(source: string, others: string[]): void {
    const earlier = [...new Set(others)].filter((text) => text.trim() && text !== source);
    this.#keep(`${this.file}.earlier`, JSON.stringify(earlier.slice(0, mostEarlier)));
    this.#save(source);
  }

  #save(source: string): void {
    this.source = source;
    this.borrowed = undefined;
    this.unsaved = !this.#keep(this.file, source);
  }

  #recall(name: string): string {
    return this.#kept.get(name) ?? recall(`code.${name}`) ?? "";
  }

  #keep(name: string, source: string): boolean {
    const stored = keep(`code.${name}`, source);
    if (stored) this.#kept.delete(name);
    else this.#kept.set(name, source);
    return stored;
  }
}

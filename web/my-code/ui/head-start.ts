import { Store } from "../../model/store.ts";
import { buildInSandbox, closeSandbox, inBrowser, runtimeStatus } from "../languages/browser.ts";
import type { Program, ProgrammingLanguage } from "../languages/index.ts";
import { type Checks, listingFor } from "./checks.ts";
import type { Code } from "./code.ts";
import type { Playground } from "./playground.ts";

/** So long without a key is a pause. */
const pauseMs = 700;

/**
 * Starts the language's runtime and compiles the editor's text whenever the user pauses, so that a
 * press finds that done. It downloads no runtime, and runs no program.
 */
export class HeadStart extends Store<HeadStart> {
  /** How much of each language's runtime is still to be downloaded, once that is known. */
  readonly downloads: Partial<Record<ProgrammingLanguage, number>> = {};

  readonly #page: Playground;
  readonly #code: Code;
  readonly #checks: Checks;
  #language?: ProgrammingLanguage;
  /** The text that the last pause was timed for. */
  #seen?: Program;
  #pause?: ReturnType<typeof setTimeout>;
  #building?: { program: Program; stopper: AbortController };
  #last: Promise<unknown> = Promise.resolve();

  constructor(page: Playground, code: Code, checks: Checks) {
    super(page.session);
    this.#page = page;
    this.#code = code;
    this.#checks = checks;
    this.subscribe(() => this.#follow());
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  /** A press takes over a build of its own text, and ends any other. */
  giveWay(): void {
    const building = this.#building;
    if (building && !this.#code.is(building.program)) building.stopper.abort();
    this.set({ downloads: { ...this.downloads, [this.#code.language]: 0 } });
  }

  #follow(): void {
    const code = this.#code;
    const { language } = code;
    if (language !== this.#language) void this.#changeLanguage(language);
    const isAway = !this.#page.isOpen || document.hidden;
    // A check times the program, so nothing new starts beside it.
    const { activity } = this.#checks;
    if (isAway && !activity) this.#building?.stopper.abort();
    if (isAway || activity || this.downloads[language] !== 0 || !inBrowser[language].runtime) {
      this.#seen = undefined;
    } else if (!this.#seen || !code.is(this.#seen)) {
      const { program } = code;
      this.#seen = program;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        // Whatever goes wrong is met again, and reported, at a press.
        this.#last = this.#last.then(() => this.#prepare(program)).catch(() => {});
      }, pauseMs);
    }
  }

  async #prepare(program: Program): Promise<void> {
    const { isEmpty, borrowed } = this.#code;
    // A link could bring code that keeps a compiler busy for minutes.
    if (!isEmpty && borrowed !== "link") await this.#build(program, program);
    // A check needs this for its timing. It also warms the compiler, whose first program is slow.
    await this.#build(await listingFor(program), program);
  }

  /** Does nothing if the pause `at` which it was wanted is over. */
  async #build(program: Program | undefined, at: Program): Promise<void> {
    if (!program || at !== this.#seen) return;
    const stopper = new AbortController();
    this.#building = { program, stopper };
    await buildInSandbox(program, { signal: stopper.signal, cachedOnly: true }).catch(() => {});
  }

  async #changeLanguage(language: ProgrammingLanguage): Promise<void> {
    const last = this.#language ?? language;
    this.#language = language;
    // A phone has no room for a runtime that is not in use.
    if (inBrowser[last].runtime !== inBrowser[language].runtime) {
      this.#building?.stopper.abort();
      closeSandbox();
    }
    // A press of a button will say so, if the site cannot be reached.
    const status = await runtimeStatus(language).catch(() => undefined);
    if (!status) return;
    this.set({ downloads: { ...this.downloads, [language]: status.cached ? 0 : status.bytes } });
  }
}

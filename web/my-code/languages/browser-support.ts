import type { LanguageSupport } from "@codemirror/language";
import type { Translated } from "../../words/language.ts";
import type { Runner } from "../check/runner.ts";
import type { BuildOptions, Sandboxes } from "../sandbox/sandbox.ts";
import type { Signature } from "./driver.ts";
import type { ProgrammingLanguage } from "./index.ts";

/** How the page shows, runs and traces programs in one language. */
export interface BrowserSupport {
  grammar(): LanguageSupport;
  /** What `scripts/runtimes.mjs` calls the download that it needs, if it needs one. */
  runtime?: string;
  /** Absent where no browser runs the language. Rejects with a `BuildError` or a `SandboxError`. */
  build?(
    source: string,
    signature: Signature | undefined,
    sandboxes: Sandboxes,
    options: BuildOptions,
  ): Promise<Runner>;
  /** What the page says above the command, where there is no `build`. */
  commandOnly?: Translated<{ title: string; lead: string }>;
  /** Downloads its tracer, which throws a `BuildError` if it cannot read a source. */
  tracer?(): Promise<{ instrument(source: string): string }>;
  /** The language that the tracer writes, if that is another. */
  tracedAs?: ProgrammingLanguage;
}

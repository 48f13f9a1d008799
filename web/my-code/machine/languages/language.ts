import type { Signature } from "../../languages/drivers/signature.ts";
import type { TempDir } from "../temp-dir.ts";

export interface Built {
  command: string[];
  /** Our copy of the source. */
  copy: string;
  /** The file that holds standard input, where its name matters. */
  stdin?: string;
}

/** How programs in one language are built and run. */
export interface Language {
  extensions: string[];
  /** The default limit for one run on a large grid: well above what a judge allows. */
  seconds: number;
  /** A cap that stops a runaway queue, where the language has none of its own. */
  memoryBytes?: number;
  /** It gets a judge's stack even where the system's limit cannot be raised. */
  bringsStack?: boolean;
  /** Matches the path of our copy of the source, in the messages of the language's tools. */
  copy: RegExp;
  build(source: string, signature: Signature | undefined, dir: TempDir): Promise<Built>;
}

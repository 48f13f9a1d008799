import { builderOn } from "./builder.ts";
import { connect } from "./frame.ts";
import { load, statusOf } from "./runtimes.ts";
import type { Builder, Language } from "./types.ts";

export type { BrowserRunner, BuildProgress, Language, Submission } from "./types.ts";
export { SandboxError } from "./types.ts";

/** Rejects with a `BuildError`, a `SandboxError` or the signal's reason. */
export const buildRunner: Builder = builderOn({ connect, load });

/** What a language costs to download, or undefined if this copy of the site lacks its runtime. */
export async function runtimeStatus(
  language: Language,
): Promise<{ bytes: number; cached: boolean } | undefined> {
  if (language === "javascript") return { bytes: 0, cached: true };
  return statusOf(language === "python" ? "python" : "clang");
}

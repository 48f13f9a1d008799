import { cleanSource } from "../languages/drivers/source.ts";
import { clangBuilder } from "./languages/clang.ts";
import { javascriptBuilder } from "./languages/javascript.ts";
import { pythonBuilder } from "./languages/python.ts";
import type { BrowserRunner, Builder, Language, Platform } from "./types.ts";

/** Enough for a program, its traced variant and the listing, before and after an edit. */
const mostKept = 6;

/** Builds programs in any language, each text once. */
export function builderOn(platform: Platform): Builder {
  const clang = clangBuilder(platform);
  const builders: Record<Language, Builder> = {
    javascript: javascriptBuilder(platform),
    python: pythonBuilder(platform),
    cpp: clang,
    c: clang,
  };
  const kept = new Map<string, BrowserRunner>();

  return async ({ language, problem, source }, options = {}) => {
    options.signal?.throwIfAborted();
    const key = `${language} ${problem} ${source}`;
    const runner =
      kept.get(key) ??
      (await builders[language]({ language, problem, source: cleanSource(source) }, options));
    kept.delete(key);
    kept.set(key, runner);
    for (const old of [...kept.keys()].slice(0, -mostKept)) kept.delete(old);
    return runner;
  };
}

import type { TracedLanguage, TracedProgram } from "../../explain/types.ts";

/** Loads only that language's parser. C is traced as C++. Undefined if the source does not parse. */
export async function traceable(
  language: TracedLanguage,
  source: string,
): Promise<TracedProgram | undefined> {
  if (language === "python") {
    return { language, source: (await import("./python.ts")).instrumentPython(source) };
  }
  if (language === "javascript") {
    const { instrumentJavascript } = await import("./javascript.ts");
    try {
      return { language, source: instrumentJavascript(source) };
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  }
  return { language: "cpp", source: (await import("./cpp.ts")).instrumentCpp(source) };
}

// The keys of a link that open My code. See docs/links.md.
import { badValue } from "../../model/link-keys.ts";
import { packText, unpackText } from "../../model/link-text.ts";
import type { Program } from "./code.ts";
import { type CodeLanguage, isCodeLanguage } from "./languages.ts";

/** Several times what any judge takes. */
export const longestSource = 2 ** 18;

export interface LinkedCode {
  language?: CodeLanguage;
  source?: string;
}

/** Keys to add to the end of a link. */
export async function encodeCode({ language, source }: Program): Promise<string> {
  return `&mode=code&language=${language}&code=${await packText(source)}`;
}

export async function decodeCode(fields: URLSearchParams): Promise<LinkedCode> {
  const [language, code] = [fields.get("language"), fields.get("code")];
  if (language !== null && !isCodeLanguage(language)) throw badValue("language", language);
  return {
    language: language ?? undefined,
    source: code === null ? undefined : await unpackText("code", code, longestSource),
  };
}

export type Language = "en" | "ko";

/** Something said in every language: leaving one out fails the type check. */
export type Translated<Words = string> = Record<Language, Words>;

/** The language for a tag such as `ko-KR`. */
export function languageOf(tag: string): Language {
  return /^ko\b/i.test(tag) ? "ko" : "en";
}

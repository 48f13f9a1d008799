// A file of words has `en`, then `ko` with the same type, and exports them as one `Translated`.
export const languages = ["en", "ko"] as const;

export type Language = (typeof languages)[number];

/** Something said in every language: leaving one out fails the type check. */
export type Translated<Words = string> = Record<Language, Words>;

/** What each language calls itself, for the switch that leads to it. */
export const nativeNames: Translated = { en: "English", ko: "한국어" };

/** The language for a tag such as `ko-KR`. One that Gridwave does not speak gets English. */
export const languageOf = (tag: string): Language =>
  languages.find((language) => new RegExp(`^${language}\\b`, "i").test(tag)) ?? "en";

/** The language that the switch leads to. */
export const nextLanguage = (language: Language): Language =>
  languages[(languages.indexOf(language) + 1) % languages.length];

/** `1,234`, as every language here writes it. */
export const number: (value: number) => string = new Intl.NumberFormat("en").format;

/** `1 cell` or `2 cells`, for English sentences. */
export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

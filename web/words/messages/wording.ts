export type Sentence = (...facts: string[]) => string;

/** A translation of a set of sentences: leaving one out fails the type check. */
export type Translation<English> = Record<keyof English, Sentence>;

/** Text in quotes, with the code of any character that would not show or would drive a terminal. */
export const quoted = (text: string): string =>
  `"${text.replaceAll("\t", " ").replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}"`;

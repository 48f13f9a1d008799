// Finding an error in a text that may be far too long to show. Lines end in "\n".

/** The part of a text that is on show, and what is on either side of it. */
export interface Excerpt {
  before: string;
  shown: string;
  after: string;
}

const linesAround = 4;
/** For a text that is one long line, as JSON often is. */
const charactersAround = 5000;

/** The index of a line and column, which count characters from 1. */
export function indexAt(text: string, line = 1, column = 1): number {
  let index = 0;
  for (let passed = 1; passed < line; passed++) index = text.indexOf("\n", index) + 1 || index;
  for (let passed = 1; passed < column && index < text.length && text[index] !== "\n"; passed++) {
    index += (text.codePointAt(index) as number) > 0xffff ? 2 : 1;
  }
  return index;
}

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

export function excerptAround(text: string, index: number): Excerpt {
  const above = text.slice(Math.max(0, index - charactersAround), index).split("\n");
  const below = text.slice(index, index + charactersAround).split("\n");
  const from = index - above.slice(-1 - linesAround).join("\n").length;
  const to = index + below.slice(0, 1 + linesAround).join("\n").length;
  return { before: text.slice(0, from), shown: text.slice(from, to), after: text.slice(to) };
}

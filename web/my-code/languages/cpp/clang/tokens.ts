const token =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w']*|\w+|->|::|\s+|./g;

/** C or C++ in pieces, which join to the same text. Comments and spaces are pieces too. */
export const tokensOf = (source: string): string[] => source.match(token) ?? [];

export const isBlank = (token: string): boolean => /^(\s|\/\/|\/\*)/.test(token);

/** The next token that counts, in the direction of `step`. */
export function beside(tokens: string[], at: number, step: 1 | -1): number {
  let next = at + step;
  while (isBlank(tokens[next] ?? "")) next += step;
  return next;
}

/** How much deeper in brackets the text is after this token. */
export const nestingOf = (token: string): number =>
  Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));

/** The bracket that matches the one here. If there is none, a place outside the tokens. */
export function partnerOf(tokens: ArrayLike<string>, at: number): number {
  const step = nestingOf(tokens[at]);
  let next = at;
  for (let depth = step; depth !== 0 && tokens[next] !== undefined; ) {
    next += step;
    depth += nestingOf(tokens[next] ?? "");
  }
  return next;
}

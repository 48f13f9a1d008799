// An image is laid out with no browser to measure its text, and its viewer chooses the font.

/** A generous guess at a text's width. Korean letters are square. */
export function widthOf(text: string, size: number): number {
  const narrow = text.match(/[ .,:;'()|ijlt1]/g)?.length ?? 0;
  const square = text.match(/[^ -\u04ff]/g)?.length ?? 0;
  return Math.ceil(size * (0.62 * text.length - 0.24 * narrow + 0.38 * square));
}

/** Breaks a list into rows of at most `width`, but for an item that is wider by itself. */
export function inRows<Item>(
  items: Item[],
  width: number,
  measure: (item: Item) => number,
): Item[][] {
  const rows: Item[][] = [];
  let left = 0;
  for (const item of items) {
    if (rows.length === 0 || measure(item) > left) {
      rows.push([]);
      left = width;
    }
    rows[rows.length - 1].push(item);
    left -= measure(item);
  }
  return rows;
}

export function wrap(text: string, size: number, width: number): string[] {
  // A word that is too long for a line, such as an address, is broken.
  const words = text.match(new RegExp(`\\S{1,${Math.floor(width / size)}}\\s*`, "gu")) ?? [];
  return inRows(words, width, (word) => widthOf(word, size)).map((row) => row.join("").trim());
}

/** The region of a cell, or -1. */
export type LabelOf = (cell: number) => number;

/**
 * A shade for each region, such that regions on either side of one wall differ. Each takes, in
 * turn, the next shade that none of its earlier neighbours has.
 */
export function shadeRegions(
  labels: Int32Array,
  cols: number,
  count: number,
  shadeCount = 8,
): Uint8Array {
  // For each region, a linked list of the earlier regions that it borders.
  const head = new Int32Array(count).fill(-1);
  let links = new Int32Array(1 << 10);
  let used = 0;

  function border(one: number, other: number): void {
    if (one === other || other < 0) return;
    const later = Math.max(one, other);
    const earlier = Math.min(one, other);
    if (head[later] >= 0 && links[head[later]] === earlier) return;
    if (used === links.length) {
      const longer = new Int32Array(2 * used);
      longer.set(links);
      links = longer;
    }
    links[used] = earlier;
    links[used + 1] = head[later];
    head[later] = used;
    used += 2;
  }

  for (let first = 0; first < labels.length; first += cols) {
    for (let col = 0; col < cols; col++) {
      const cell = first + col;
      const label = labels[cell];
      if (label < 0) continue;
      if (col >= 2 && labels[cell - 1] < 0) border(label, labels[cell - 2]);
      if (first === 0 || labels[cell - cols] >= 0) continue;
      if (col > 0) border(label, labels[cell - cols - 1]);
      if (col + 1 < cols) border(label, labels[cell - cols + 1]);
      if (first > cols) border(label, labels[cell - 2 * cols]);
    }
  }

  const shades = new Uint8Array(count);
  for (let region = 0; region < count; region++) {
    let taken = 0;
    for (let at = head[region]; at >= 0; at = links[at + 1]) taken |= 1 << shades[links[at]];
    let tries = 0;
    while (tries < shadeCount && taken & (1 << ((region + tries) % shadeCount))) tries++;
    shades[region] = (region + tries) % shadeCount;
  }
  return shades;
}

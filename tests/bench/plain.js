// The textbook searches as a careful JavaScript programmer would write them: typed arrays, a border
// in place of bounds checks, and one array for both the walls and the distances.
const unvisited = -1;
const blocked = -2;

function pad({ rows, cols, cells }) {
  const stride = cols + 2;
  const distance = new Int32Array((rows + 2) * stride).fill(blocked);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      distance[(row + 1) * stride + col + 1] = cells[row * cols + col] === 0 ? unvisited : blocked;
    }
  }
  return distance;
}

function search(distance, queue, stride, source) {
  let tail = 0;
  distance[source] = 0;
  queue[tail++] = source;
  for (let head = 0; head < tail; head++) {
    const at = queue[head];
    const moves = distance[at] + 1;
    if (distance[at - stride] === unvisited) {
      distance[at - stride] = moves;
      queue[tail++] = at - stride;
    }
    if (distance[at + stride] === unvisited) {
      distance[at + stride] = moves;
      queue[tail++] = at + stride;
    }
    if (distance[at - 1] === unvisited) {
      distance[at - 1] = moves;
      queue[tail++] = at - 1;
    }
    if (distance[at + 1] === unvisited) {
      distance[at + 1] = moves;
      queue[tail++] = at + 1;
    }
  }
}

/** Each cell's moves from the top left; -1 if it is out of reach. */
export function plainDistances(grid) {
  const { rows, cols } = grid;
  const stride = cols + 2;
  const padded = pad(grid);
  search(padded, new Int32Array(rows * cols), stride, stride + 1);
  const distance = new Int32Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      distance[row * cols + col] = Math.max(unvisited, padded[(row + 1) * stride + col + 1]);
    }
  }
  return distance;
}

/** Each cell's sum of moves to all the buildings; -1 unless it is land that reaches them all. */
export function plainTotals(grid) {
  const { rows, cols, cells } = grid;
  const stride = cols + 2;
  const fresh = pad(grid);
  const distance = new Int32Array(fresh.length);
  const queue = new Int32Array(rows * cols);
  const totals = new Float64Array(cells).map((digit) => (digit === 0 ? 0 : -1));
  for (let source = cells.indexOf(1); source >= 0; source = cells.indexOf(1, source + 1)) {
    distance.set(fresh);
    search(distance, queue, stride, (Math.floor(source / cols) + 1) * stride + (source % cols) + 1);
    for (let row = 0; row < rows; row++) {
      for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
        const moves = distance[(row + 1) * stride + col + 1];
        totals[cell] = moves < 0 || totals[cell] < 0 ? -1 : totals[cell] + moves;
      }
    }
  }
  return totals;
}

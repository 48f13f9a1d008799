import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { inverted, standardGrids } from "../grids.js";
import { solve } from "../library.js";
import { beside, named, race, table, time } from "../measure.js";

export const title = "Regions";

const cv = await createRequire(import.meta.url)("@techstark/opencv-js");

/** From a typed array to typed arrays that the caller owns, as `solve` does. */
function openCv({ rows, cols, cells }) {
  const image = new cv.Mat(rows, cols, cv.CV_8UC1);
  const [labels, stats, centres] = [new cv.Mat(), new cv.Mat(), new cv.Mat()];
  image.data.set(cells);
  cv.connectedComponentsWithStats(image, labels, stats, centres, 4, cv.CV_32S);
  const found = { labels: labels.data32S.slice(), stats: stats.data32S.slice() };
  for (const matrix of [image, labels, stats, centres]) matrix.delete();
  return found;
}

export default async function measure() {
  const lines = [];
  for (const [name, grid] of standardGrids()) {
    const input = inverted(grid);
    const [ours, rival] = await race([() => solve("leetcode-200", input), () => openCv(input)]);
    // OpenCV calls the walls region 0, and gives five figures for each region.
    const { labels, stats } = rival.result;
    const sizes = stats.filter((_, at) => at % 5 === cv.CC_STAT_AREA).slice(1);
    assert.deepEqual(ours.result.sizes, sizes);
    assert.deepEqual(
      ours.result.labels,
      labels.map((label) => label - 1),
    );
    lines.push([name, time(ours.ms), beside(rival, ours)]);
  }
  return table(["999 × 999", "Gridwave", named("@techstark/opencv-js")], lines);
}

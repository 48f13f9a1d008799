import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/process.mjs";
import { bundled } from "../bundled.js";
import { answer, solve } from "../library.js";
import { megabytes, race, table } from "../measure.js";
import { compile, folder, runOn } from "../native.js";

export const title = "Every problem, beside its listing";

const { problems, inputsOf, sideAt } = await bundled("inputs", "tests/bench/inputs.js");
const file = join(folder, "input.txt");

/** A listing stops at its goal, so it visits every cell only if no cell is farther than that. */
function visitsAll({ cases, ...first }) {
  return (cases ?? [first]).every(({ path, distance, cost, fire }) => {
    if (!path?.length) return true;
    const last = distance ? path.length - 1 : cost[path.at(-1)];
    return (fire ?? distance ?? cost).every((number) => number <= last);
  });
}

function peakOfAnswer(id) {
  const script = join(root, "tests/bench/peak-memory.js");
  return Number(runOn(file, process.execPath, script, id).stdout);
}

async function timingsOf(problem, patterns) {
  const { id, maxSide } = problem;
  const listings = new Map();
  const timings = [];
  for await (const { shape, scale, text } of inputsOf(problem, patterns)) {
    const side = Math.max(maxSide, sideAt(problem, scale));
    if (!listings.has(side)) listings.set(side, compile(problem, side));
    writeFileSync(file, text);
    const listing = { run: () => listings.get(side)(file), msOf: ({ ms }) => ms };
    // One after another: once Node has forked, it pays a fault for each page that it next writes.
    const [native] = await race([listing], { fewest: 1, seconds: 0.15 });
    const [ours] = await race([() => answer(id, text)], { fewest: 2, seconds: 0.1 });
    const [full] = await race([() => solve(id, text)], { fewest: 2, seconds: 0.1 });
    assert.equal(ours.result, full.result.output);
    assert.equal(ours.result.trimEnd(), native.result.output, `${id}, ${shape}`);
    const weighed = ["scattered", "many small cases"].includes(shape);
    timings.push({
      id,
      shape,
      scale,
      listing: native.ms,
      answer: ours.ms,
      solve: full.ms,
      visitsAll: visitsAll(full.result),
      listingBytes: native.result.bytes,
      answerBytes: weighed ? peakOfAnswer(id) : undefined,
    });
  }
  return timings;
}

const meanOf = (ratios) =>
  Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
const times = (ratio) => (Number.isFinite(ratio) ? `${ratio.toFixed(1)}×` : "–");

/** `compare(small, large)` for each shape that has both sizes. */
function growth(timings, compare) {
  return timings.flatMap((large) => {
    const small = timings.find(({ shape, scale }) => shape === large.shape && scale === 1);
    return large.scale === 10 ? [compare(small, large)] : [];
  });
}

function summary(name, timings) {
  const timed = timings.filter(({ listing }) => listing >= 1);
  const leads = timed.map((one) => one.listing / one.answer);
  const filling = timed.filter((one) => one.visitsAll).map((one) => one.listing / one.solve);
  const slower = (who) => times(meanOf(growth(timings, (small, large) => large[who] / small[who])));
  const weighed = timings.filter(({ answerBytes }) => answerBytes);
  const added = (who) => Math.max(0, ...growth(weighed, (small, large) => large[who] - small[who]));
  return [
    name,
    times(Math.min(...leads)),
    times(meanOf(leads)),
    times(Math.min(...filling)),
    `${slower("answer")} (${slower("listing")})`,
    `${megabytes(added("answerBytes"))} (${megabytes(added("listingBytes"))})`,
  ];
}

/** Every timing is left in `build/bench/problems.json`. `patterns` is as for `inputsOf`. */
export default async function measure(patterns) {
  const all = [];
  for (const problem of problems) all.push(await timingsOf(problem, patterns));
  writeFileSync(join(folder, "problems.json"), JSON.stringify(all.flat(), null, 1));

  const timed = all.flat().filter(({ listing }) => listing >= 1);
  const leads = timed.map((one) => one.listing / one.answer);
  const headings = [
    "Problem",
    "`answer`, at worst",
    "`answer`, mean",
    "`solve`, at worst",
    "Time for ten times",
    "Memory added",
  ];
  const rows = all.map((timings) => summary(`\`${timings[0].id}\``, timings));
  const short = timed
    .filter((_, at) => leads[at] < 2)
    .map((one) => `${one.id}, ${one.shape}, size ${one.scale}: ${times(one.listing / one.answer)}`);
  return `${table(headings, rows)}

Over ${timed.length} inputs, the geometric mean is ${times(meanOf(leads))}. Under 2×: ${short.join("; ") || "none"}.`;
}

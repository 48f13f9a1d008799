import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { solve } from "../../web/library/index.ts";
import { core } from "../../web/worker/core.ts";
import { opened, pointAt, sentence } from "./session.js";

const read = (name) => readFileSync(new URL(`../../web/page/${name}`, import.meta.url), "utf8");
const chapters = read("tutorial/further.html") + read("tutorial/bug.html");

const passageOf = (id) =>
  chapters.match(new RegExp(`<(figure|div)[^>]* id="${id}">[^]*?</\\1>`))[0];
const numbersIn = (text) => (text.replace(/<.*?>/g, "").match(/-?\d+/g) ?? []).map(Number);

/** In each language, the passage holds these numbers and no others. */
function states(id, ...numbers) {
  for (const language of ["en", "ko"]) {
    const text = passageOf(id).match(new RegExp(`<p lang="${language}">.*`, "g"));
    expect(numbersIn(text.join()).toSorted()).toEqual(numbers.flat().map(Number).toSorted());
  }
}

/** What the tag with this id, or in this figure, shows. */
async function figure(id) {
  const from = chapters.lastIndexOf("<figure", chapters.indexOf(` id="${id}"`));
  const [, tag, text] = chapters.slice(from).match(/<grid-wave(.*?)>([^<]*)/);
  const given = Object.fromEntries(
    [...tag.matchAll(/(\w+)="(.*?)"/g)].map((pair) => pair.slice(1)),
  );
  const { problem, mistake } = given;
  const breaks = given.breaks && Number(given.breaks);
  const { grid } = await core.call("read", [problem, given.grid ?? text, { breaks }]);
  const cell = ([row, col]) => row * grid.cols + col;
  const outputWith = async (at, tile) =>
    (await solve(problem, { ...grid, cells: grid.cells.with(cell(at), tile) })).output;
  const session = await opened({ problem, grid, mistake });
  return { ...(await solve(problem, grid)), grid, cell, outputWith, session };
}

/** Each link in the text, with what the figure then says. */
const links = {
  "box?step=0": "Put all 2 ripe tomatoes",
  "box?step=2": "Take the ripe tomato at (3, 8)",
  "box?step=end&cell=0,5": "6 days",
  "blaze?step=end&cell=3,1": "(3, 1): the fire at minute 2",
  "corner?step=end": "4 moves",
  "fence?step=end&cell=1,2": "3 moves with no jump made",
  "rooms?step=9": "Take (0, 2) from the front, at cost 0",
  "rooms?step=15": "Take (0, 1) from the front, at cost 1",
  "rooms?step=end": "15 moves breaks 1 wall",
  "vault?step=3": "Door A stays shut",
  "vault?step=8": "picked up key a",
  "vault?step=end&cell=2,2": "again at 8 moves with key a",
  "suspect?step=end": "never steps up or left",
  "suspect?step=3": "So far the mistake does no harm",
  "suspect?step=4": "They part here: only the right search queues (0, 2)",
};

test("both languages have those links and no others", () => {
  const found = [...chapters.matchAll(/href="#(.*?)"/g)].map(([, to]) => to.replace("&amp;", "&"));
  expect(found.toSorted()).toEqual([...Object.keys(links), ...Object.keys(links)].toSorted());
});

test.each(Object.entries(links))("the link to %s shows what it says", async (link, words) => {
  const [id, query] = link.split("?");
  const { step, cell } = Object.fromEntries(new URLSearchParams(query));
  const { session } = await figure(id);
  await session.playback.seek(step === "end" ? Infinity : Number(step));
  expect(cell ? pointAt(session, ...numbersIn(cell)) : sentence(session)).toContain(words);
});

describe("the text states what the figure shows", () => {
  test("for many starts", async () => {
    const { distance, output, grid, cell, outputWith } = await figure("tomatoes");
    states("tomatoes", distance.filter((days) => days === 1).length, output);
    const empty = grid.cells[cell([0, 4])];
    states("one-tomato", [3, 8], await outputWith([3, 8], empty));
  });

  test("for the escape", async () => {
    const { fire, path, output, cell } = await figure("fire");
    expect(path.at(-1)).toBe(cell([3, 8]));
    states("fire", [3, 1], fire[cell([3, 1])], path.length - 1, output);
  });

  test("for other moves", async () => {
    states("knight", (await figure("knight")).output);
    const { distance, output, grid, cell } = await figure("monkey");
    const onFoot = await solve("boj-1600", { ...grid, breaks: 0 });
    states("monkey", distance[cell([1, 2])], onFoot.distance[cell([1, 2])], output);
  });

  test("for costs", async () => {
    const { path, output } = await figure("deque");
    states("deque", [0, 2], path.length - 1, output);
  });

  test("for keys", async () => {
    const { path, layers, output, grid, cell, outputWith } = await figure("door");
    states("door", layers.indexOf(1), path.lastIndexOf(path[0]), output);
    const floor = grid.cells[cell([0, 1])];
    states("no-key", [0, 2], await outputWith([0, 2], floor));
  });

  test("for rising water", async () => {
    states("water", [...(await figure("water")).counts]);
  });

  test("for a bug", async () => {
    const { output, session } = await figure("parting");
    states("parting", output, session.playback.comparison.results().wrong.output, [0, 2]);
  });
});

import { beforeEach, expect, test, vi } from "vitest";
import { problemOf } from "../../web/engine/problems.ts";
import { decodeLink } from "../../web/links/link.ts";

async function boardOf(rows, keys = "") {
  const { grid } = await decodeLink(`p=boj-2206&g=${rows}${keys}`);
  return { problem: problemOf("boj-2206"), grid };
}

const [maze, drawn, edited, smaller] = await Promise.all([
  boardOf("00110/10010"),
  boardOf("01110/10010", "&goal=0,4"),
  boardOf("00110/00010"),
  boardOf("001/100"),
]);

const work = {
  board: drawn,
  point: { caption: "Mine", marks: "0,1 1,3", answer: "hidden", layer: 1, show: "queue" },
  step: 3,
  atStep: false,
  id: "figure-1",
  exercise: "next",
  withCode: true,
  withCases: false,
};

/** Each opening is of a page that has been reloaded. */
async function open(board, slot = "first", view = {}) {
  vi.resetModules();
  const { DraftStore } = await import("../../web/page/share/drafts.ts");
  return new DraftStore({ board, slot, view });
}

const draftOf = async (...opening) => (await open(...opening)).read();

beforeEach(async () => {
  const stored = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
  (await open(maze)).write(work);
});

test("every choice comes back with its board, even after another was shared", async () => {
  const other = await open(smaller, "second");
  expect(other.read()).toMatchObject({ board: smaller, exercise: "", withCode: false });
  expect(other.read().point).toEqual({});
  other.write({ ...other.read(), point: { caption: "Another" } });
  expect(await draftOf(await boardOf("00110/10010"), "third")).toEqual(work);
});

test("an edit in the playground brings its grid and its step, and keeps the rest", async () => {
  const afterEdit = await open(edited);
  expect(afterEdit.read()).toEqual({ ...work, board: edited, step: undefined, atStep: true });
  afterEdit.write(afterEdit.read());
  expect((await draftOf(smaller)).point).toEqual({ ...work.point, marks: "0,1" });
  expect(await draftOf(maze), "the edit is undone").toEqual(work);
});

test("a mere look at the dialog does not hide later work, after an undo", async () => {
  const look = await open(smaller, "second");
  look.write(look.read());
  const afterEdit = await open(edited, "second");
  afterEdit.write({ ...afterEdit.read(), point: { caption: "Later" } });
  expect((await draftOf(smaller, "second")).point).toEqual({ caption: "Later" });
});

test("what was changed in the playground since is the newer choice", async () => {
  expect(await draftOf(maze, "first", { step: 7, layer: 0 })).toEqual({
    ...work,
    point: { ...work.point, layer: 0 },
    step: 7,
    atStep: true,
  });
  expect((await draftOf(maze, "first", { mistake: "flat-visited" })).step).toBeUndefined();
});

test("a draft that names no language takes the playground's, and keeps one chosen later", async () => {
  const store = await open(maze, "first", { language: "cpp" });
  expect(store.read().point).toEqual({ ...work.point, language: "cpp" });
  const point = { language: "python", count: "moves" };
  store.write({ ...work, point });
  expect((await draftOf(maze, "first", { language: "cpp" })).point).toEqual(point);
});

test("with no storage, a draft lasts while the page does", async () => {
  vi.stubGlobal("sessionStorage", undefined);
  const store = await open(maze);
  store.write(work);
  expect(store.read()).toEqual(work);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, resize, sameBoard, swapDigits } from "../../web/board/edit.ts";
import { problemOf, problemTable } from "../../web/engine/problems.ts";
import { read, readAll } from "../../web/engine/read.ts";
import { problemWords } from "../../web/families/problems.ts";
import { History } from "../../web/model/history.ts";
import { SavedBoards } from "../../web/model/saved-boards.ts";
import { SavedRecords } from "../../web/model/saved-records.ts";
import { excerptAround, indexAt } from "../../web/page/playground/excerpt.ts";

const seeded = { seed: 1, numRuns: 150 };

const makers = {
  async example(problem) {
    const { grid: text, breaks } = problemWords[problem.id].examples[0];
    return { problem, grid: (await read(problem.id, text, { breaks })).grid };
  },
  async read(text, { problem }) {
    const breaks = problem.hasBudget ? 1 : undefined;
    return { text, cases: await readAll(problem.id, text, { breaks }) };
  },
};

/** A tab with no DOM, whose database is a Map. */
class Tab {
  boards = new SavedBoards();
  records = new SavedRecords(this.boards);
  history = new History();

  static async open(database = new Map()) {
    const tab = Object.assign(new Tab(), { database });
    tab.records.load(structuredClone([...database]));
    tab.show(tab.boards.resume() ?? (await tab.boards.arrive(problemOf("boj-2206"), makers)));
    return tab;
  }

  get board() {
    return this.boards.current.board;
  }

  show(board, origin) {
    if (this.boards.current) this.history.remember(this.board);
    this.land(origin ? this.boards.introduce(board, origin) : board);
  }

  land(board) {
    this.boards.follow(board);
    const { put, remove, done } = this.records.changes();
    for (const [key, value] of put) this.database.set(key, structuredClone(value));
    for (const key of remove) this.database.delete(key);
    done();
  }

  async goTo(problem) {
    if (problem !== this.board.problem) this.show(await this.boards.arrive(problem, makers));
  }

  offers(board) {
    const offered = [this.boards.current, ...this.boards.recent];
    return offered.some((saved) => sameBoard(saved.board, board));
  }
}

const texts = ["010/000", "[[1,0],[1,1]]", "102/000", "A.#/..B", "0x/00"];
const nth = (list, number) => list[number % list.length];
const withOptions = ({ problem, grid }, options) => ({ problem, grid: { ...grid, ...options } });

/** Those that make a board of the user's own return true. */
const actions = {
  edit: (tab) => !tab.show(swapDigits(tab.board)),
  option: (tab, number) => !tab.show(withOptions(tab.board, { breaks: number % 7 })),
  cut: (tab, number) => !tab.show(resize(tab.board, 2, 2 + (number % 3)), { kind: "own" }),
  carry: (tab, number) => !tab.show(convert(tab.board, nth(problemTable, number)), { kind: "own" }),
  async paste(tab, number) {
    const text = nth(texts, number);
    tab.boards.paste = { text, unread: true };
    const source = await makers.read(text, tab.board).catch(() => undefined);
    if (!source) return tab.land(tab.board);
    tab.show({ problem: tab.board.problem, grid: source.cases[0].grid }, { kind: "own", source });
    return true;
  },
  example: async (tab) => tab.show(await makers.example(tab.board.problem), { kind: "stock" }),
  link: async (tab, number) =>
    tab.show(await makers.example(nth(problemTable, number)), { kind: "linked" }),
  goTo: (tab, number) => tab.goTo(nth(problemTable, number)),
};
const retracing = {
  undo: (tab) => tab.land(tab.history.undo(tab.board)),
  redo: (tab) => tab.land(tab.history.redo(tab.board)),
  recent: (tab, number) => tab.show(nth([...tab.boards.recent, tab.boards.current], number).board),
};
const sequences = (names) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(999)), { maxLength: 25, size: "max" });
const everything = { ...actions, ...retracing };

test("going to any other problem and back changes nothing", () =>
  fc.assert(
    fc.asyncProperty(sequences(Object.keys(everything)), async (steps) => {
      const tab = await Tab.open();
      for (const [name, number] of steps) await everything[name](tab, number);
      const { board } = tab;
      for (const problem of problemTable) {
        await tab.goTo(problem);
        await tab.goTo(board.problem);
        expect(tab.board).toBe(board);
      }
    }),
    seeded,
  ));

test("after any actions and a reload, the user's last board can be had", () =>
  fc.assert(
    fc.asyncProperty(sequences([...Object.keys(everything), "reload"]), async (steps) => {
      let tab = await Tab.open();
      let last;
      for (const [name, number] of steps) {
        if (name === "reload") tab = await Tab.open(tab.database);
        else if (await everything[name](tab, number)) last = tab.board;
        else if (name in retracing) last = tab.boards.current.kind === "own" && tab.board;
      }
      const reloaded = await Tab.open(tab.database);
      if (tab.boards.current.kind !== "linked") expect(reloaded.board).toEqual(tab.board);
      if (last) expect(reloaded.offers(last)).toBe(true);
      expect(tab.database.size).toBeLessThanOrEqual(tab.boards.list.length + 1);
    }),
    seeded,
  ));

test("after any actions and a reload, the last text with a fault can be had", () =>
  fc.assert(
    fc.asyncProperty(
      sequences(Object.keys(everything)),
      sequences([...Object.keys(everything).filter((name) => name !== "paste"), "reload"]),
      async (before, after) => {
        let tab = await Tab.open();
        for (const [name, number] of before) await everything[name](tab, number);
        tab.boards.paste = { text: "0?/00", unread: true };
        tab.land(tab.board);
        // Fewer than would push it out of the recent boards.
        for (const [name, number] of after.slice(0, 6)) {
          if (name === "reload") tab = await Tab.open(tab.database);
          else await everything[name](tab, number);
        }
        tab = await Tab.open(tab.database);
        const aside = tab.boards.list.find(({ unread }) => unread === "0?/00");
        if (aside) tab.show(aside.board);
        expect(tab.boards.paste?.text).toBe("0?/00");
      },
    ),
    seeded,
  ));

test("Undo brings back a text with a fault, and Redo sets it aside again", async () => {
  const tab = await Tab.open();
  await actions.paste(tab, 4);
  const asides = () => tab.boards.recent.map(({ unread }) => unread).filter(Boolean);
  for (const leave of [actions.edit, retracing.redo, actions.example]) {
    await leave(tab);
    expect([tab.boards.paste, asides()]).toEqual([undefined, ["0x/00"]]);
    retracing.undo(tab);
    expect([tab.boards.paste, asides()]).toEqual([{ text: "0x/00", unread: true }, []]);
  }
});

test("an edit changes its case alone, and the text as it came stays a recent board", async () => {
  const text = "1 2\n00\n답: 2\n\n1 3\n010\n답: 3";
  let tab = await Tab.open();
  const source = await makers.read(text, tab.board);
  tab.show({ ...tab.board, grid: source.cases[1].grid }, { kind: "own", source });
  for (let edits = 0; edits < 3; edits++) actions.edit(tab);
  tab = await Tab.open(tab.database);
  const { cases } = tab.boards.source;
  expect(cases.map(({ grid, posted }) => [grid.cells.join(""), posted])).toEqual([
    ["00", "2"],
    ["101", undefined],
  ]);
  expect(cases[1].grid).toBe(tab.board.grid);
  expect(tab.boards.recent.map((saved) => saved.source.text)).toEqual([text]);
});

test("a paste that tours every problem pushes out no drawing", async () => {
  const tab = await Tab.open();
  const drawings = [];
  for (const problem of problemTable) {
    await tab.goTo(problem);
    actions.edit(tab);
    drawings.push(tab.board);
  }
  await tab.goTo(problemOf("boj-2206"));
  await actions.paste(tab, 0);
  for (const problem of problemTable) await tab.goTo(problem);
  const reloaded = await Tab.open(tab.database);
  for (const drawing of drawings) {
    await reloaded.goTo(drawing.problem);
    expect(reloaded.offers(drawing), drawing.problem.id).toBe(true);
  }
});

test("two tabs that edit one board keep both results", async () => {
  const one = await Tab.open();
  actions.edit(one);
  const other = await Tab.open(one.database);
  actions.option(one, 3);
  actions.option(other, 4);
  const third = await Tab.open(one.database);
  expect([third.offers(one.board), third.offers(other.board)]).toEqual([true, true]);
});

test("a record of version 1 opens whole, and one of a later version is left alone", async () => {
  const grid = { rows: 1, cols: 3, cells: Uint8Array.of(0, 1, 0), breaks: 2, start: [0, 1] };
  const record = { version: 1, problem: "boj-14442", grid, kind: "own", slot: "s", time: 5 };
  const later = { version: 2, problem: "boj-2206", time: 9 };
  const tab = await Tab.open(new Map(Object.entries({ a: record, b: later })));
  expect(tab.board).toEqual({ problem: problemOf("boj-14442"), grid });
  expect(tab.database.get("b")).toEqual(later);
});

test("a paste does not follow to a problem that can read only its size", async () => {
  const tab = await Tab.open();
  tab.boards.paste = { text: "4 4\n####\n#JF#\n#..#\n#..#", unread: true };
  await tab.goTo(problemOf("boj-2468"));
  expect(tab.boards.current.kind).toBe("stock");
  await tab.goTo(problemOf("boj-4179"));
  expect(tab.board.grid.rows).toBe(4);
});

test("an excerpt holds its fault, and joins up into the whole text", () => {
  const text = `😀 title\n${"0123456789\n".repeat(50)}${"0".repeat(30_000)}x0`;
  for (const [line, column, found] of [
    [1, 3, "t"],
    [30, 4, "3"],
    [52, 30_001, "x"],
  ]) {
    const index = indexAt(text, line, column);
    const { before, shown, after } = excerptAround(text, index);
    expect(shown[index - before.length]).toBe(found);
    expect(shown.length).toBeLessThan(6000);
    expect(before + shown + after).toBe(text);
  }
});

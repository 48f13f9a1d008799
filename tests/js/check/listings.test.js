import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hunt } from "../../../web/cli/check/hunt.ts";
import { readOptions } from "../../../web/cli/check/options.ts";
import { prepare } from "../../../web/cli/check/program.ts";
import { Workshop } from "../../../web/cli/check/workshop.ts";
import { listings } from "../../../web/content/generated/listings.ts";
import { answer } from "../../../web/engine/answer.ts";
import { problemTable } from "../../../web/engine/problems.ts";
import { read } from "../../../web/engine/read.ts";
import { record } from "../../../web/engine/record.ts";
import { Action } from "../../../web/engine/recording.ts";
import { folderWith } from "./harness.js";

const samples = JSON.parse(readFileSync(new URL("../../cases/samples.json", import.meta.url)));
const files = { cpp: "mine.cpp", python: "mine.py" };

for (const { id, output } of problemTable) {
  const ownSamples = samples.filter(({ problem }) => problem === id);

  describe.concurrent.each(Object.keys(files))(`the %s listing of ${id}`, (language) => {
    const { source, lines, marks } = listings[id][language];

    test("fits the pane, and shows what it copies", () => {
      const shown = lines.map((tokens) => tokens.map(([text]) => text).join(""));
      expect(`${shown.join("\n")}\n`).toBe(source);
      expect(shown.filter((line) => line.length > 60 || line.includes("@"))).toEqual([]);
    });

    test("marks a line for each action of playback", async () => {
      const { grid } = await read(id, ownSamples[0].input);
      const { action } = await record(id, grid);
      const played = Object.keys(Action)
        .filter((name) => action.includes(Action[name]))
        .map((name) => name.toLowerCase())
        .filter((name) => name !== "back" || output === "directions");
      expect(Object.keys(marks)).toEqual(expect.arrayContaining(played));
    });

    test("gives the samples' outputs, and passes check", async () => {
      const file = join(folderWith({ [files[language]]: source }), files[language]);
      const options = readOptions([id, file, "--runs", "24", "--timeout", "100"]);
      const workshop = new Workshop(folderWith(), new AbortController().signal);
      const program = await prepare(options, workshop);

      expect(ownSamples).not.toEqual([]);
      for (const sample of ownSamples) {
        const { grid } = await read(id, sample.input);
        const printed = (await program.run(grid, sample.input, 30)).answer.trimEnd();
        // Of several shortest paths, it prints the one that playback shows.
        const { solution } = await answer(id, grid);
        expect(printed).toBe(output === "directions" ? solution.output : sample.output);
      }

      const { passes, finding } = await hunt(options, program, { show() {} });
      expect(finding).toBeUndefined();
      const tried = (stage) => passes.filter(({ trial }) => trial.stage === stage);
      expect(tried("samples").length).toBe(ownSamples.length);
      expect(tried("largest").map(({ trial }) => trial.grid.cells.length)).toContain(
        options.problem.maxSide ** 2,
      );
    });
  });
}

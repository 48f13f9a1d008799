import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { errorInfoOf, GridError } from "../../web/engine/grid-error.ts";
import { problemOf } from "../../web/engine/problems.ts";
import { fieldsOf } from "../../web/links/keys.ts";
import { decodeLink } from "../../web/links/link.ts";
import { inputIn } from "../../web/links/text.ts";
import { Session } from "../../web/model/session.ts";
import { decodeCode } from "../../web/my-code/ui/code.ts";
import { phrase } from "../../web/words/messages/index.ts";
import { core } from "../../web/worker/core.ts";
import { damaged, everyKey, links } from "./damaged-links.js";

const read = async (link) => ({
  ...(await decodeLink(link)),
  ...(await decodeCode(fieldsOf(link))),
  input: await inputIn(link),
});

afterEach(() => vi.unstubAllGlobals());

test.each(everyKey)("a %s link with a damaged %s is read, or refused in words", (kind, key) => {
  const isReadOrRefused = (link) =>
    read(link).then(
      async ({ source, input }) => {
        const whole = await read(links[kind]);
        expect([undefined, whole.source]).toContain(source);
        expect([undefined, whole.input]).toContain(input);
      },
      (thrown) => {
        expect(thrown).toBeInstanceOf(GridError);
        expect(phrase("en", errorInfoOf(thrown))).toMatch(/^(?!.*undefined).{20}/);
        expect(phrase("ko", errorInfoOf(thrown))).toMatch(/^(?!.*undefined).*[가-힣]/);
      },
    );
  return fc.assert(fc.asyncProperty(damaged(kind, key), isReadOrRefused), { seed: 1, numRuns: 40 });
});

test.each([
  [links.code.slice(0, -3), "so its code could not be opened"],
  [`${links.code}.`, "so its code could not be opened"],
  [links.cases.slice(0, -3), "so its input could not be opened"],
  [links.code.replace(/script.*/, "s"), '"javas" for language'],
])("%s says which part is at fault", async (link, says) => {
  expect(phrase("en", await read(link).catch(errorInfoOf))).toContain(says);
});

test.each(Object.keys(links))("every key of a %s link survives escaping", async (kind) => {
  const escaped = links[kind].replace(/[&=/,]/g, encodeURIComponent);
  expect(await read(escaped)).toEqual(await read(links[kind]));
});

describe("whatever is thrown", () => {
  test("has a sentence, and a bug also reaches the console", () => {
    const reportError = vi.fn();
    vi.stubGlobal("reportError", reportError);
    const bugs = [new TypeError("x is 0"), new DOMException("no"), "text", 7, null, undefined, {}];
    for (const bug of bugs) expect(phrase("en", errorInfoOf(bug))).toContain(`that (${bug})`);
    expect(reportError.mock.calls.flat()).toEqual(bugs);
  });

  test("by a solve is the board's error, in words", async () => {
    vi.stubGlobal("reportError", vi.fn());
    vi.spyOn(core, "call").mockRejectedValueOnce(new RangeError("too far"));
    const session = new Session();
    const { problem, grid } = await decodeLink(links.presentation);
    session.edit({ problem: problemOf(problem), grid });
    expect(phrase("en", await vi.waitUntil(() => session.error))).toContain("too far");
  });

  test("keeps its reason, even from another script's copy of GridError", () => {
    const info = { code: "shape", reason: "linkDamaged", facts: [] };
    for (const thrown of [info, new GridError(info), Object.assign(new Error(), { info })]) {
      expect(errorInfoOf(thrown)).toBe(info);
    }
  });
});

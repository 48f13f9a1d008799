import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { english } from "../../web/content/messages/english.ts";
import { korean } from "../../web/content/messages/korean.ts";

/** The reasons in `message("a", …)` and in `message(test ? "a" : "b", …)`. */
function reasonsInCpp() {
  const folder = new URL("../../cpp/", import.meta.url);
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.[ch]pp$/.test(file))
    .flatMap((file) => [
      ...readFileSync(new URL(file, folder), "utf8").matchAll(/\bmessage\(([^,;)]*)/g),
    ])
    .flatMap(([, first]) => [...first.matchAll(/"(\w+)"/g)].map(([, reason]) => reason));
}

test("every message that C++ can make has a sentence in both languages", () => {
  const reasons = reasonsInCpp();
  expect(reasons).toContain("unknownProblem");
  expect(reasons.filter((reason) => !english.sentences[reason])).toEqual([]);
  expect(reasons.filter((reason) => !korean.sentences[reason])).toEqual([]);
});

test("each Korean sentence is in Korean and takes the same facts", () => {
  for (const [reason, sentence] of Object.entries(english.sentences)) {
    const facts = Array.from({ length: sentence.length }, (_, index) => `${index + 2}`);
    expect(korean.sentences[reason](...facts), reason).toMatch(/^(?!.*undefined).*[가-힣]/s);
  }
});

test("no two parts of the program give one reason different sentences", async () => {
  const folder = new URL("../../web/content/messages/", import.meta.url);
  const reasons = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".en.ts"))) {
    const part = await import(new URL(file, folder).href);
    reasons.push(...Object.keys(part[file.replace(".en.ts", "")]));
  }
  expect(reasons.filter((reason, index) => reasons.indexOf(reason) !== index)).toEqual([]);
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { mistakes } from "../../web/engine/generated/mistakes.ts";
import { problemTable } from "../../web/engine/problems.ts";
import { root } from "./command-line.js";

const read = (page) => readFileSync(join(root, page), "utf8");

const pages = [".", "docs"]
  .flatMap((folder) => readdirSync(join(root, folder)).map((file) => join(folder, file)))
  .filter((file) => file.endsWith(".md"));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  read(page)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );

test.each(pages)("the links of %s lead somewhere", (page) => {
  const links = read(page).match(/(?<=\]\(|^<img src=")(?!https:)[^)"]+/gm);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each([
  ["docs/problems.md", problemTable],
  ["docs/mistakes.md", mistakes],
])("%s has every id", (page, rows) => {
  const text = read(page);
  expect(rows.map(({ id }) => id).filter((id) => !text.includes(`\`${id}\``))).toEqual([]);
});

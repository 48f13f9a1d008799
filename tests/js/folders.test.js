import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./command-line.js";

const web = join(root, "web");
const [table] = readFileSync(join(root, "docs/architecture.md"), "utf8").match(
  /^\| `web\/` .*?\n\n/ms,
);
const folders = table.match(/(?<=^\| `)[\w-]+(?=`)/gm);
const rowOf = (path) => folders.indexOf(path.split(sep)[0]);

test("the architecture's table has every folder of web", () => {
  expect(folders.toSorted()).toEqual(readdirSync(web).sort());
});

test("a folder imports only from those below it there", () => {
  const files = readdirSync(web, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const upwards = files.flatMap((file) =>
    (readFileSync(join(web, file), "utf8").match(/(?<=(from |import[ (])")\.[^"]+\.ts(?=")/g) ?? [])
      .filter((path) => rowOf(join(dirname(file), path)) < rowOf(file))
      .map((path) => `${file}: ${path}`),
  );
  expect(upwards).toEqual([]);
});

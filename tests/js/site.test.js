import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./command-line.js";

const site = join(root, "dist/site");

test("a file is named by its content, unless its address is documented", () => {
  const fixed = readdirSync(site, { recursive: true })
    .filter((file) => statSync(join(site, file)).isFile())
    .filter((file) => !/-([0-9a-f]{10}|[0-9A-Z]{8})\.\w+$/.test(file))
    .map((file) => file.replaceAll(sep, "/"));
  const docs = readFileSync(join(root, "docs/hosting.md"), "utf8");
  expect(fixed).toContain("index.html");
  expect(fixed.filter((file) => !docs.includes(`\`${file}\``))).toEqual([]);
});

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { browsers } from "../../scripts/bundling.mjs";
import { root } from "./command-line.js";

const site = join(root, "dist/site");

test("a file is named by its content, unless its address is documented", () => {
  const fixed = readdirSync(site, { recursive: true })
    .filter((file) => statSync(join(site, file)).isFile())
    .filter((file) => !/-[0-9a-f]{10}\.\w+$/.test(file))
    .map((file) => file.replaceAll(sep, "/"));
  const docs = readFileSync(join(root, "docs/hosting.md"), "utf8");
  expect(fixed).toContain("index.html");
  expect(fixed.filter((file) => !docs.includes(`\`${file}\``))).toEqual([]);
});

const read = (path) => readFileSync(join(root, path), "latin1");

const pyodide = "node_modules/pyodide/pyodide.asm.wasm";
const llvm = "node_modules/@yowasp/clang/gen/llvm.core.wasm";

test.each([
  [
    pyodide,
    {
      ZSTD_: "zstd",
      ffi_prep: "libffi",
      expat_: "expat",
      libmpdec: "mpdecimal",
      hiwire_: "hiwire",
      BZ2_: "bzip2",
      inflate_copyright: "zlib",
      Hacl_: "HACL*",
      mimalloc: "mimalloc",
    },
  ],
  [llvm, { "llvm/lib/Support": "LLVM", YoWASP: "@yowasp/clang", xxHash64: "xxHash" }],
])("what leaves its mark in %s has a notice", (file, marks) => {
  const binary = readFileSync(join(root, file));
  for (const notices of ["licences.txt", "runtimes/licences.txt"]) {
    const named = read(`dist/site/${notices}`).match(/(?<=^==== )[^,\n]+?(?=,| ====)/gm);
    for (const [mark, name] of Object.entries(marks)) {
      expect(binary.includes(mark), mark).toBe(true);
      expect(named).toContain(name);
    }
  }
});

test("the notices have their holders and LLVM's exception, and no template's blanks", () => {
  const notices = read("dist/site/licences.txt");
  expect(notices).toContain("LLVM Exceptions to the Apache 2.0 License");
  expect(notices).toMatch(/Copyright \(c\) Catherine .*\n\nPermission to use/);
  expect(notices).not.toMatch(/<year>|<owner>|Internet Systems Consortium/);
});

test.each(["README.md", "README.ko.md", "docs/embedding.md", "web/words/messages/running.ts"])(
  "%s names the browsers that the site is built for",
  (file) => {
    const named = [...read(file).matchAll(/(Chrome \d+), (Firefox \d+)\D+(Safari [\d.]*\d)/g)];
    expect(named.length).toBeGreaterThanOrEqual(file.endsWith(".ts") ? 2 : 1);
    for (const [, ...versions] of named) {
      expect(versions.map((name) => name.replace(" ", "").toLowerCase())).toEqual(browsers);
    }
  },
);

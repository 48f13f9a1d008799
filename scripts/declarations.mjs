import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { root, runPackage } from "./process.mjs";

const emitted = join(root, "build/types");
const shipped = join(root, "dist/types");
const relativeImport = /"(\.\.?\/[^"]+)\.ts"/g;

/**
 * Ships the declarations that the exports lead to, and none of the rest. tsc leaves `.ts` in their
 * imports, which TypeScript 4 cannot follow.
 */
export function buildDeclarations() {
  runPackage("tsc", ["--project", "scripts/declarations.json"]);
  rmSync(shipped, { recursive: true, force: true });
  const reached = new Set(["library/index", "element/public"]);
  for (const name of reached) {
    const text = readFileSync(join(emitted, `${name}.d.ts`), "utf8");
    for (const [, path] of text.matchAll(relativeImport)) reached.add(posix.join(name, "..", path));
    mkdirSync(join(shipped, dirname(name)), { recursive: true });
    writeFileSync(join(shipped, `${name}.d.ts`), text.replace(relativeImport, '"$1.js"'));
  }
}

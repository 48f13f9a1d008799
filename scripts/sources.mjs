import { readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { root } from "./process.mjs";

/** Every C++ file of the project, from the root of the checkout, with `/` on any system. */
export function cppFiles() {
  return ["cpp", "tests", "web"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
        posix.join(folder, ...file.split(sep)),
      ),
    )
    .filter((file) => /\.[ch]pp$/.test(file) && !file.includes("node_modules"));
}

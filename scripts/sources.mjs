import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

/** Every C++ file of the project, from the root of the checkout. */
export function cppFiles() {
  return ["cpp", "tests", "web"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => /\.[ch]pp$/.test(file) && !file.includes("node_modules"));
}

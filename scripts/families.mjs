// Each family of the C++ has a folder in `web/families`, whose files have fixed names. This writes
// the imports that gather each kind of file, so that a bundle takes only the kinds that it needs.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, Stop } from "./process.mjs";

const families = join(root, "web/families");

/** For each kind of file: what its family adds to the list. @type {Record<string, (family: string) => string>} */
const entries = {
  topics: (family) => `${family}: ${family}_`,
  problems: (family) => `...${family}_.problems`,
  mistakes: (family) => `...${family}_.mistakes`,
  digest: (family) => `${family}: ${family}_`,
  view: (family) => `${family}: () => import("../${family}/view.ts")`,
};

export function gatherFamilies() {
  mkdirSync(join(families, "generated"), { recursive: true });
  const names = readdirSync(join(root, "cpp/families")).filter((name) => !name.includes("."));
  for (const [file, entryOf] of Object.entries(entries)) {
    const owners = names.filter((name) => existsSync(join(families, name, `${file}.ts`)));
    const lacking = names.find((name) => !owners.includes(name));
    // A family's mistakes may all be common ones.
    if (lacking && file !== "mistakes")
      throw new Stop(
        `web/families/${lacking}/${file}.ts is missing. See docs/adding-a-problem.md.`,
      );
    const imports = owners.map((name) => `import * as ${name}_ from "../${name}/${file}.ts";\n`);
    const list = `export const ${file} = {\n  ${owners.map(entryOf).join(",\n  ")},\n};\n`;
    writeFileSync(
      join(families, `generated/${file}.ts`),
      (file === "view" ? "" : imports.join("")) + list,
    );
  }
}

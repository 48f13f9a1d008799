import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./process.mjs";

/** @satisfies {import("esbuild").BuildOptions} */
export const forNode = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "error",
};

export async function buildPackage() {
  await build({ ...forNode, entryPoints: ["web/cli/main.ts"], outfile: "dist/cli.js" });
  chmodSync(join(root, "dist/cli.js"), 0o755);
}

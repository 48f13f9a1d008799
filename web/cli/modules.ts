// The command reads the WebAssembly of the site beside it, to spare the package another copy.
import { readFile } from "node:fs/promises";
import { runInNewContext } from "node:vm";
import type { GetModule } from "../engine/modules.ts";

export const getModule: GetModule = async () => {
  const script = await readFile(new URL("site/assets/whole-module.js", import.meta.url), "utf8");
  return { name: "whole", packed: runInNewContext(`${script};gridwavePart.packed`) };
};

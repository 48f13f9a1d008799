// The command reads the WebAssembly of the site beside it, to spare the package another copy.
import { readdir, readFile } from "node:fs/promises";
import { runInNewContext } from "node:vm";
import type { GetModule } from "../engine/modules.ts";

export const getModule: GetModule = async () => {
  const assets = new URL("site/assets/", import.meta.url);
  const [file] = (await readdir(assets)).filter((name) => name.startsWith("whole-module-"));
  const script = await readFile(new URL(file, assets), "utf8");
  return { name: "whole", packed: runInNewContext(`${script};gridwavePart.packed`) };
};

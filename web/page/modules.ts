// The site's pages download each module when it is first needed.
import type { GetModule, ModuleName } from "../engine/modules.ts";
import { importScript } from "./import-script.ts";

const downloads = new Map<ModuleName, Promise<{ packed: string }>>();
let hasWhole = false;

export const getModule: GetModule = async (wanted) => {
  const name = hasWhole ? "whole" : wanted;
  const download = downloads.get(name) ?? importScript<{ packed: string }>(`${name}-module`);
  downloads.set(name, download);
  try {
    const { packed } = await download;
    hasWhole ||= name === "whole";
    return { name, packed };
  } catch (failure) {
    downloads.delete(name);
    throw failure;
  }
};

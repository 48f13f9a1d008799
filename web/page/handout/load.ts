import { onDemand } from "../../engine/on-demand.ts";
import type { Sheet } from "./sheet.ts";

const download = onDemand(() => import("./print.ts"));

/** Rejects with an error. */
export const print = async (sheet: Sheet): Promise<void> => (await download()).printSheet(sheet);

import create, { packed } from "./generated/lab.js";
import { type Call, lazyModule } from "./module.ts";

/** The module that generates grids and makes mistakes, which a first answer does without. */
export const callLab: Call = lazyModule(create, packed);

import create, { packed } from "./generated/core.js";
import { type Call, lazyModule } from "./module.ts";

/** The module that reads, solves and records: all that a first answer needs. */
export const callCore: Call = lazyModule(create, packed);

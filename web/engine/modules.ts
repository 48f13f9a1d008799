// Where the WebAssembly comes from: here, from this very script. The build gives a worker, the
// site's own pages and the command the twins of this file in `worker/`, `page/` and `cli/`.
import { packed } from "./generated/whole-module.ts";
import type { Problem } from "./problems.ts";

/** A family's module solves its problems and reads their links. `whole` does everything. */
export type ModuleName = Problem["kind"] | "whole";

/** Gives the module that is asked for, or else `whole`, deflated and in base64. */
export type GetModule = (wanted: ModuleName) => Promise<{ name: ModuleName; packed: string }>;

export const getModule: GetModule = async () => ({ name: "whole", packed });

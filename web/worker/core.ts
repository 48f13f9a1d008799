import program from "./core.program.ts";
import { Thread } from "./thread.ts";

/** The one worker that every board on a page shares. It starts at the first call. */
export const core = new Thread(program);

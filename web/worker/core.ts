import program from "./core.program.ts";
import { Thread } from "./thread.ts";

/** The worker that reads and solves for every board on a page. It starts at the first call. */
export const core = new Thread(program);

/** A second one, so that generators and mistakes need not wait behind a long search. */
export const spare = new Thread(program);

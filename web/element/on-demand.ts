import { onDemand } from "../engine/on-demand.ts";

/** The sentences of a comparison and of the mistakes, which a plain figure does without. */
export const loadExtras = onDemand(async () => (await import("./extras.ts")).extras);

import { onDemand } from "../../engine/on-demand.ts";
import type { App } from "./app.ts";

type Deferred = typeof import("./deferred.ts");

/** The rest of the playground, once it has been downloaded. */
export let deferred: Deferred | undefined;

const download = onDemand(() => import("./deferred.ts"));

/** Downloads the rest of the playground, if need be, and then acts with it. */
export async function withDeferred(app: App, act?: (parts: Deferred) => void): Promise<void> {
  deferred ??= await download().catch((error) => void app.report(error));
  if (deferred) act?.(deferred);
  app.changed();
}

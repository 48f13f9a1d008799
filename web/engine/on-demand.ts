import type { ErrorInfo } from "./types.ts";

export const notDownloaded: ErrorInfo = { code: "missing", reason: "notDownloaded", facts: [] };

/** For the error of each failed download, a promise that a later try has succeeded. */
export const recoveries: WeakMap<ErrorInfo, Promise<void>> = new WeakMap();

/** Downloads a part once. If that fails it rejects with an error, and the next call tries again. */
export function onDemand<Part>(download: () => Promise<Part>): () => Promise<Part> {
  const error = { ...notDownloaded };
  let recover: () => void;
  recoveries.set(
    error,
    new Promise((resolve) => {
      recover = resolve;
    }),
  );
  let loading: Promise<Part> | undefined;
  async function load(): Promise<Part> {
    try {
      const part = await download();
      recover();
      return part;
    } catch {
      loading = undefined;
      throw error;
    }
  }
  return () => (loading ??= load());
}

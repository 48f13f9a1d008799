// The parts of a board that a first answer does not wait for.
import type { Problem } from "../engine/problems.ts";
import type { ErrorInfo } from "../engine/types.ts";
import type { ViewMaker } from "../families/common/view.ts";
import type { Extras } from "./extras.ts";
import { importExtras, importMessages, importView } from "./imports.ts";

type Kind = Problem["kind"];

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
      // The connection is back, so the sentences are worth another try.
      if (messages === null) messages = undefined;
      return part;
    } catch {
      loading = undefined;
      throw error;
    }
  }
  return () => (loading ??= load());
}

/** Generators and mistakes. */
export const loadExtras: () => Promise<Extras> = onDemand(
  async () => (await importExtras()).extras,
);

/** A part that each family has. `loaded` holds those that `load` has downloaded. */
export function byFamily<Part>(download: (kind: Kind) => Promise<Part>) {
  const loaded: Partial<Record<Kind, Part>> = {};
  const loaders: Partial<Record<Kind, () => Promise<Part>>> = {};
  function load({ kind }: Problem): Promise<Part> {
    loaders[kind] ??= onDemand(async () => (loaded[kind] = await download(kind)));
    return loaders[kind]();
  }
  return { loaded, load };
}

export const { loaded: views, load: loadView } = byFamily<ViewMaker>(
  async (kind) => (await importView(kind)).view,
);

/** The sentences of errors and notes: undefined until they are loaded, and null if that fails. */
export let messages: Awaited<ReturnType<typeof importMessages>> | null | undefined;

const downloadMessages = onDemand(importMessages);

export async function loadMessages(): Promise<void> {
  messages = await downloadMessages().catch(() => null);
}

// The parts of a board that a first answer does not wait for.
import type { Fault } from "../engine/types.ts";
import { importLab, importRemarks } from "./imports.ts";
import type { Lab } from "./lab.ts";

export const notDownloaded: Fault = { code: "missing", reason: "notDownloaded", facts: [] };

let lab: Promise<Lab> | undefined;

/** Generators and mistakes. */
export function loadLab(): Promise<Lab> {
  lab ??= importLab().then(
    (part) => part.lab,
    () => {
      lab = undefined;
      throw notDownloaded;
    },
  );
  return lab;
}

/** The sentences of errors and notes: undefined until they are loaded, and null if that fails. */
export let remarks: Awaited<ReturnType<typeof importRemarks>> | null | undefined;

let loadingRemarks: Promise<unknown> | undefined;

export function loadRemarks(): Promise<unknown> {
  loadingRemarks ??= importRemarks()
    .catch(() => null)
    .then((part) => {
      remarks = part;
    });
  return loadingRemarks;
}

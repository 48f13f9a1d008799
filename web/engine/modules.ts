// Where the WebAssembly comes from. Each entry point hands that in, so it bundles only what it needs.
import type { Problem } from "./problems.ts";

/** A family's module solves its problems and reads their links. `whole` does everything. */
export type ModuleName = Problem["kind"] | "whole";

/** Gives the module that is asked for, or else `whole`, deflated and in base64. */
export type GetModule = (wanted: ModuleName) => Promise<{ name: ModuleName; packed: string }>;

export let getModule: GetModule;

export function useModules(source: GetModule): void {
  getModule = source;
}

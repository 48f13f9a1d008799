// A worker's script holds neither WebAssembly nor the table of problems. It takes them from the page
// that started it, so that they are downloaded once.
import type { GetModule } from "../engine/modules.ts";
import type { Problem } from "../engine/problems.ts";

export let getModule: GetModule;

export const problems: Problem[] = [];

export function takeFromPage(modules: GetModule, table: readonly Problem[]): void {
  getModule = modules;
  problems.push(...table);
}

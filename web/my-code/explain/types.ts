import type { TracedLanguage } from "./values.ts"; // MOVED

export type { TracedLanguage }; // MOVED
export type TracedProgram = { language: TracedLanguage; source: string }; // MOVED

import type { Theme } from "../render/palette.ts";
import { type Language, languageOf } from "../words/language.ts";

/** `draft` is only read: release 0.1 kept its one board there, as a link's fragment. */
type Key = "draft" | "language" | "theme" | "site" | `code.${string}`;

// Storage throws in a sandboxed frame, and when it is full.

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`gridwave.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the browser kept it. */
export function keep(key: Key, value: string): boolean {
  try {
    localStorage.setItem(`gridwave.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: Key): void {
  if (recall(key) !== undefined) localStorage.removeItem(`gridwave.${key}`);
}

export const preferredLanguage = (): Language =>
  languageOf(recall("language") ?? navigator.language);

/** Undefined follows the system. */
export function preferredTheme(): Theme | undefined {
  const theme = recall("theme");
  return theme === "light" || theme === "dark" ? theme : undefined;
}

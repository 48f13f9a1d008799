import {
  type Palette,
  paletteOf,
  type Restyled,
  restylable,
  type Theme,
} from "../render/palette.ts";
import { type Language, languageOf } from "../words/language.ts";

export const prefersDark: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");
export const onPaper: MediaQueryList = matchMedia("print");
export const prefersStillness: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

/** The element's own language, its page's, or else the browser's. */
export const languageAround = (element: Element): Language =>
  languageOf(element.closest("[lang]")?.getAttribute("lang") || navigator.language);

export function themeAround(element: Element): Theme {
  const theme = element.getAttribute("theme");
  if (theme === "light" || theme === "dark") return theme;
  return prefersDark.matches ? "dark" : "light";
}

export function paletteAround(element: Element): Palette {
  const style = getComputedStyle(element);
  const restyled: Restyled = {};
  for (const name of restylable) {
    const colour = style.getPropertyValue(`--gridwave-${name}`).trim();
    if (colour) restyled[name] = colour;
  }
  return paletteOf(themeAround(element), restyled);
}

const script = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

/** The playground is where `site` says, or else beside our own script. */
export function playgroundOf(element: Element): string | undefined {
  const site = element.getAttribute("site");
  if (site === null) {
    return /\/gridwave\.js(\?|$)/.test(script) ? new URL("index.html", script).href : undefined;
  }
  const anchor = Object.assign(document.createElement("a"), { href: site, hash: "" });
  return site && /^https?:$/.test(anchor.protocol) ? anchor.href : undefined;
}

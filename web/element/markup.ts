import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { html, type TemplateResult } from "lit/html.js";
import { marked } from "../families/common/markup.ts";
import type { Palette } from "../render/palette.ts";

/** A sentence in a view's markup. Only one that holds a chip needs the palette. */
export function rich(sentence: string, palette?: Palette): unknown[] {
  return sentence.split(marked).map((part, at) => {
    if (at % 2 === 0) return part;
    const inner = part.slice(2, -2);
    if (part[0] === "*") return html`<b>${inner}</b>`;
    if (part[0] === "~") return html`<s>${rich(inner, palette)}</s>`;
    if (part[0] === "[") return html`<span class="unseen">${inner}</span>`;
    const [tone, text] = inner.split("|");
    return palette ? chip(palette, Number(tone), text) : text;
  });
}

/** `shapes` is the inside of one of Lucide's icons, which the build supplies. */
export const icon = (shapes: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${unsafeSVG(shapes)}</svg>`;

/** A small label in one of the board's tones. */
export const chip = (palette: Palette, tone: number, content: unknown): TemplateResult =>
  html`<span class="chip" .style=${`background:${palette.fills[tone]};color:${palette.inks[tone]}`}>${content}</span>`;

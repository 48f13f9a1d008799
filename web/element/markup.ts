import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Palette } from "../render/palette.ts";

/** A sentence, with what lies between `**` in bold. */
export const rich = (sentence: string): unknown[] =>
  sentence.split("**").map((part, at) => (at % 2 ? html`<b>${part}</b>` : part));

/** `shapes` is the inside of one of Lucide's icons, which the build supplies. */
export const icon = (shapes: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${unsafeSVG(shapes)}</svg>`;

/** A small label in one of the board's tones. */
export const chip = (palette: Palette, tone: number, content: unknown): TemplateResult =>
  html`<span class="chip" .style=${`background:${palette.fills[tone]};color:${palette.inks[tone]}`}>${content}</span>`;

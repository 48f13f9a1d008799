import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { marked } from "../families/common/markup.ts";
import type { LegendEntry, Swatch } from "../families/common/view.ts";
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

function square(palette: Palette, swatch: Swatch): TemplateResult {
  const { tone, fill, frame, dashed, round, inset, shape } = swatch;
  const colour = tone === undefined ? fill && palette[fill] : palette.fills[tone];
  const edge = dashed ? 4 : 1.5;
  return html`<svg viewBox="0 0 24 24" aria-hidden="true">
    <rect width="24" height="24" rx="5" fill=${colour ?? "none"}/>
    ${inset === undefined ? nothing : svg`<rect x="6" y="6" width="12" height="12" rx="3" fill=${palette.fills[inset]}/>`}
    ${frame ? svg`<rect x=${edge} y=${edge} width=${24 - 2 * edge} height=${24 - 2 * edge} rx=${round ? 12 : 4} fill="none" stroke=${palette[frame]} stroke-width=${dashed ? 2 : 3} stroke-dasharray=${dashed ? "4 3" : "none"}/>` : nothing}
    ${shape ? svg`<path d=${shape[0]} fill=${palette[shape[1]]} fill-rule="evenodd"/>` : nothing}</svg>`;
}

export const legendList = (palette: Palette, entries: LegendEntry[]): TemplateResult =>
  html`<ul class="legend">${entries.map(
    ([name, ...swatches]) =>
      html`<li>${swatches.map((swatch) => square(palette, swatch))}<span>${name}</span></li>`,
  )}</ul>`;

const sheets = new Map<string, CSSStyleSheet>();

/** Styles a page or a shadow tree, once. A strict Content Security Policy would refuse a <style>. */
export function adoptStyles({ adoptedStyleSheets }: DocumentOrShadowRoot, rules: string): void {
  const sheet = sheets.get(rules) ?? new CSSStyleSheet();
  if (!sheets.has(rules)) sheet.replaceSync(rules);
  sheets.set(rules, sheet);
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

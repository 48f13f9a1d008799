import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { LegendEntry, Swatch } from "../families/common/view.ts";
import type { Palette } from "../render/palette.ts";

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

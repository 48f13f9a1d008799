import { html, type TemplateResult } from "lit/html.js";

export const logo: TemplateResult = html`<svg class="logo" viewBox="0 0 22 22" aria-hidden="true">
  <rect width="10" height="10" rx="2.5" fill="#1d5fd1"/>
  <rect x="12" width="10" height="10" rx="2.5" fill="#7fb0ff"/>
  <rect y="12" width="10" height="10" rx="2.5" fill="#7fb0ff"/>
  <rect x="12" y="12" width="10" height="10" rx="2.5" fill="#e8590c"/>
</svg>`;

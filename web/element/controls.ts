// Controls that the site's pages share. A plain figure has none of them.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon } from "./markup.ts";

interface ButtonState {
  disabled?: boolean;
  pressed?: boolean;
  class?: string;
}

export const iconButton = (
  shapes: string,
  label: string,
  press: () => unknown,
  state: ButtonState = {},
): TemplateResult =>
  html`<button class="square ${state.class ?? ""}" aria-label=${label} title=${label}
    aria-pressed=${state.pressed ?? nothing} ?disabled=${state.disabled}
    @click=${() => press()}>${icon(shapes)}</button>`;

export function select<Value extends string | number>(
  label: string,
  choices: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void =>
    choose(choices[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<select aria-label=${label} @change=${change}>${choices.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  )}</select>`;
}

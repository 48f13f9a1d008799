import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon } from "../../element/markup.ts";
import type { App } from "./app.ts";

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

/** A whole number within bounds. Any other is refused, and the field goes back to what is so. */
export function numberField(
  app: App,
  label: string,
  value: number,
  [min, max]: [number, number],
  choose: (value: number) => void,
): TemplateResult {
  function change({ target }: Event): void {
    const field = target as HTMLInputElement;
    if (!field.validity.valid) {
      field.value = field.defaultValue;
      app.notify({ text: () => app.words.outOfRange(label, min, max) });
    } else if (field.valueAsNumber !== value) {
      choose(field.valueAsNumber);
    }
  }
  return html`<input type="number" required aria-label=${label} title=${label} min=${min} max=${max}
    value=${value} .value=${`${value}`} @change=${change}>`;
}

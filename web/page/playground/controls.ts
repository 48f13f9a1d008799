import { html, type TemplateResult } from "lit/html.js";
import type { App } from "./app.ts";

export { iconButton, select } from "../../element/controls.ts"; // MOVED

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

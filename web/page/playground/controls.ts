// Controls and marks that several parts of the playground have.
import { html, type TemplateResult } from "lit/html.js";
import { icon } from "../../element/markup.ts";
import { nativeNames, nextLanguage } from "../../words/language.ts";
import type { App } from "./app.ts";

export const logo: TemplateResult = html`<svg class="logo" viewBox="0 0 22 22" aria-hidden="true">
  <rect width="10" height="10" rx="2.5" fill="#1d5fd1"/>
  <rect x="12" width="10" height="10" rx="2.5" fill="#7fb0ff"/>
  <rect y="12" width="10" height="10" rx="2.5" fill="#7fb0ff"/>
  <rect x="12" y="12" width="10" height="10" rx="2.5" fill="#e8590c"/>
</svg>`;

export function languageButton(app: App): TemplateResult {
  const next = nextLanguage(app.language);
  return html`<button class="quiet" lang=${next} @click=${() => app.switchLanguage()}>${nativeNames[next]}</button>`;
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

/** A button that unfolds some rarely needed controls over the page. */
export const menu = (shapes: string, label: string, content: unknown): TemplateResult =>
  html`<details class="menu"><summary aria-label=${label} title=${label}>${icon(shapes)}</summary>
    <div>${content}</div></details>`;

/** A menu folds at Escape, when one of its buttons is pressed, and when the user goes elsewhere. */
export function listenForMenus(): void {
  function foldIf(isDone: (menu: HTMLDetailsElement) => boolean): void {
    const open = document.querySelector<HTMLDetailsElement>(".menu[open]");
    if (!open || !isDone(open)) return;
    if (open.contains(document.activeElement)) open.querySelector("summary")?.focus();
    open.open = false;
  }
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => foldIf((open) => !open.contains(target as Node)));
  }
  // Before the button acts, so that a dialog which it opens gives the focus back to the menu.
  const isPress = ({ target }: Event): boolean => !!(target as Element).closest(".menu button");
  addEventListener("click", (event) => foldIf(() => isPress(event)), { capture: true });
  addEventListener("keydown", ({ key }) => foldIf(() => key === "Escape"));
}

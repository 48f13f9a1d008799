import { html, type TemplateResult } from "lit/html.js";
import { icon } from "../../element/markup.ts";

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

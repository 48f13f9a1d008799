import { html, render } from "lit/html.js";
import cross from "lucide-static/icons/x.svg";
import { icon } from "../element/markup.ts";

interface Dialog {
  element: HTMLDialogElement;
  /** Draws the content again, once for any number of calls in a row. */
  update(): void;
}

/** Opens a modal dialog, which leaves the page when it closes. */
export function openDialog(title: string, closeLabel: string, content: () => unknown): Dialog {
  const element = document.createElement("dialog");
  element.setAttribute("aria-label", title);
  const close = (): void => element.close();
  let isDue = false;
  function draw(): void {
    isDue = false;
    render(
      html`<div class="sheet">
        <div class="row spread"><h2>${title}</h2>
          <button class="square quiet" aria-label=${closeLabel} @click=${close}>${icon(cross)}</button></div>
        ${content()}</div>`,
      element,
    );
  }
  function update(): void {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  }
  // The sheet fills the dialog, so only the backdrop has the dialog itself as its target.
  element.addEventListener("mousedown", ({ target }) => target === element && close());
  element.addEventListener("close", () => element.remove());
  draw();
  document.body.append(element);
  element.showModal();
  return { element, update };
}

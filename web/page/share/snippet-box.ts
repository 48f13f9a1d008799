import { html, nothing, type TemplateResult } from "lit/html.js";
import type { shareWords } from "../../words/share.ts";

/** A text box is slow with more than this. */
const mostShown = 120_000;

/** Shows the text to copy. A selection that runs to the end of a shortened one takes the rest. */
export function snippetBox(words: typeof shareWords.en, text: string): TemplateResult {
  const isCut = text.length > mostShown;
  function copy(event: ClipboardEvent): void {
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (selectionEnd <= mostShown) return;
    event.clipboardData?.setData("text/plain", text.slice(selectionStart));
    event.preventDefault();
  }
  return html`<textarea readonly rows="3" aria-label=${words.text}
      .value=${isCut ? `${text.slice(0, mostShown)}…` : text} @copy=${copy}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>
    ${isCut ? html`<p class="note">${words.cutShort}</p>` : nothing}`;
}

import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import copy from "lucide-static/icons/copy.svg";
import { listings } from "../../content/generated/listings.ts";
import { Action } from "../../engine/recording.ts";
import type { Board } from "../../state/board.ts";
import type { App } from "./app.ts";
import { iconButton } from "./controls.ts";

const names = { cpp: "C++", python: "Python" };
const markOf = {
  [Action.Start]: "start",
  [Action.Take]: "take",
  [Action.Goal]: "goal",
  [Action.Back]: "back",
  [Action.Wall]: "wall",
  [Action.Drop]: "drop",
  [Action.Answer]: "answer",
} as const;

let chosen: keyof typeof names = "cpp";

/** Scrolls the pane alone; `scrollIntoView` would drag the page along on a phone. */
function revealCurrentLine(): void {
  const pane = document.querySelector(".listing");
  const line = pane?.querySelector<HTMLElement>("[aria-current]");
  if (!pane || !line) return;
  const fromTop = line.offsetTop - pane.scrollTop;
  if (fromTop > 8 && fromTop < pane.clientHeight - 40) return;
  pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
}

export function codePane(app: App, { problem }: Board): TemplateResult {
  const { words, session } = app;
  const { moment, atEnd } = session.playback;
  const { source, lines, marks } = listings[problem.id][chosen];
  const action = (
    moment && !atEnd ? moment.replay.action[moment.step] : Action.Answer
  ) as keyof typeof markOf;
  // A judge that wants only the length needs no walk back, so its listing has no such line.
  const current = marks[markOf[action]] ?? marks.goal ?? marks.answer;

  function choose(language: typeof chosen): void {
    chosen = language;
    app.changed();
  }

  const code = guard([lines, current], () => {
    requestAnimationFrame(revealCurrentLine);
    return lines.map(
      (tokens, at) =>
        html`<span class="line" aria-current=${at === current ? "step" : nothing}>${tokens.map(
          ([text, kind]) => (kind ? html`<span class=${kind}>${text}</span>` : text),
        )}${"\n"}</span>`,
    );
  });
  return html`<section class="code">
    <div class="row">
      <h2>${words.code}</h2>
      ${(Object.keys(names) as (typeof chosen)[]).map(
        (language) => html`<button class="quiet small" aria-pressed=${language === chosen}
          @click=${() => choose(language)}>${names[language]}</button>`,
      )}
      ${iconButton(copy, words.copyCode, () => app.copy(source), { class: "quiet small" })}
    </div>
    <pre class="listing" tabindex="0" role="group" aria-label=${words.code} lang="en"><code>${code}</code></pre>
  </section>`;
}

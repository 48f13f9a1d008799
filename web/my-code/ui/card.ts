import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import copy from "lucide-static/icons/copy.svg";
import { checkCommand } from "../../page/playground/check-command.ts";
import { iconButton } from "../../page/playground/controls.ts";
import type { MyCode } from "./my-code.ts";

/** What the top of the stage says. A screen reader hears the heading and the lead as they change. */
export interface Card {
  tone?: "good" | "bad" | "unsure";
  title: string;
  /** The rest of the heading, in plain ink. */
  where?: string;
  lead?: unknown;
  body?: unknown;
  /** Texts that stand beside the words, such as the input. */
  blocks?: unknown;
}

export function cardTemplate({ tone, title, where, lead, body, blocks }: Card): TemplateResult {
  return html`<div class="card verdict-card">
    <div class="words">
      <div role="status">
        <h2><span class=${tone ?? ""}>${title}</span> ${where}</h2>
        ${lead ? html`<p>${lead}</p>` : nothing}
      </div>
      ${body}
    </div>
    ${blocks ? html`<div class="blocks">${blocks}</div>` : nothing}
  </div>`;
}

/** The line that checks the same program in a terminal. */
export function commandLine({ app, code, words }: MyCode): unknown {
  const line = (command: string): TemplateResult =>
    html`<div class="command"><code>${command}</code>
      ${iconButton(copy, words.copyCommand, () => app.copy(command), { class: "quiet small" })}</div>`;
  const { problem, language } = code;
  return guard([problem, language, words], () => until(checkCommand(problem, language).then(line)));
}

// How to check a program in a terminal, where the page cannot.
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { html, type TemplateResult } from "lit/html.js";
import copy from "lucide-static/icons/copy.svg";
import { iconButton } from "../../element/controls.ts";
import { commandWords } from "../words/command.ts";
import { checkCommand, fileNameOf, oldestVersions, savedNameOf } from "./check-command.ts";
import { type Card, phrased } from "./markup.ts";
import type { MyCode } from "./my-code.ts";

/** The line that checks the same program in a terminal. */
export function commandLine(
  { page, code, words }: MyCode,
  file: string = fileNameOf(code.problem, code.language),
): unknown {
  const line = (command: string): TemplateResult =>
    html`<div class="command"><code>${command}</code>
      ${iconButton(copy, words.copyCommand, () => page.copy(command), { class: "quiet small" })}</div>`;
  return guard([code.problem, file, page.language], () =>
    until(checkCommand(code.problem, file, page.language).then(line)),
  );
}

const site = (url: string, name: string): TemplateResult =>
  html`<a href=${url} target="_blank" rel="noopener">${name}</a>`;

export function javaCard(mode: MyCode): Card {
  const { page, code } = mode;
  const words = commandWords[page.language];
  const usual = fileNameOf(code.problem, code.language);
  const file = code.isEmpty ? usual : savedNameOf(usual, code.source);
  function save(): void {
    if (code.isEmpty) page.notify({ text: () => mode.words.needsCode });
    else page.saveFile(file, new Blob([code.source]));
  }
  // Windows' PowerShell refuses npx until its policy is changed, so the words name cmd.
  const body = html`<ol class="terminal-steps">
      <li>${words.install} ${site("https://nodejs.org/", words.node(oldestVersions.node))},
        ${site("https://adoptium.net/", words.jdk(oldestVersions.jdk))}</li>
      <li><button class="small" @click=${save}>${words.save(file)}</button>
        <p class="note">${words.whereSaved}</p></li>
      <li>${phrased(words.open("cd Downloads"))}</li>
      <li>${words.run}${commandLine(mode, file)}</li>
    </ol>
    <p class="note">${words.again}</p>`;
  return { title: words.title, lead: words.lead, body };
}

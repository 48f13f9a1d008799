// The user's code for this problem that is not in the editor: earlier texts, and other languages.
import { html, nothing, type TemplateResult } from "lit/html.js";
import bin from "lucide-static/icons/trash-2.svg";
import { iconButton } from "../../page/playground/controls.ts";
import type { Program } from "./code.ts";
import { languageNames } from "./languages.ts";
import type { MyCode } from "./my-code.ts";

const linesOf = ({ source }: Program): string[] => source.match(/\S.*/g) ?? [];

/** Versions of one program begin alike, so each is known by the line that fewest others have. */
function rarestLines(programs: Program[]): string[] {
  const texts = programs.map(linesOf);
  const counts = new Map<string, number>();
  for (const line of texts.flat()) counts.set(line, (counts.get(line) ?? 0) + 1);
  const count = (line: string): number => counts.get(line) ?? Infinity;
  return texts.map((lines) =>
    lines.reduce((rarest, line) => (count(line) < count(rarest) ? line : rarest), ""),
  );
}

function entry(mode: MyCode, program: Program, line: string): TemplateResult {
  const { code, words, editor } = mode;
  const lines = program.source.trim().split("\n");
  const title = words.version(languageNames[program.language], lines.length);
  function open(): void {
    mode.chooseLanguage(program.language);
    mode.change(() => code.replace(program.source));
    editor.focus();
  }
  function remove(): void {
    if (confirm(words.reallyDelete(title))) mode.change(() => code.delete(program));
    if (code.others.length === 0) editor.focus();
  }
  return html`<li><button class="quiet" @click=${open}>${title} <code>${line.slice(0, 120)}</code></button>
    ${iconButton(bin, words.delete(title), remove, { class: "quiet" })}</li>`;
}

export function savedPanel(mode: MyCode): unknown {
  const { code, words } = mode;
  const { others } = code;
  if (others.length === 0) return nothing;
  const lines = rarestLines([...others, code]);
  return html`<details class="saved-code"><summary>${words.savedCode(others.length)}</summary>
    <ul>${others.map((program, at) => entry(mode, program, lines[at]))}</ul></details>`;
}

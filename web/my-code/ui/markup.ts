// The pieces that the panels are made of.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Language } from "../../words/language.ts";
import type { Phrase } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import type { Piece } from "./excerpt.ts";

export const phrased = (phrase: Phrase): unknown[] =>
  phrase.map(({ text, style }) => {
    if (style === "bold") return html`<b>${text}</b>`;
    return style === "code" ? html`<code>${text}</code>` : text;
  });

export const highlighted = (pieces: Piece[]): unknown[] =>
  pieces.map(
    ({ text, kind, changed }) =>
      html`<span class="${kind} ${changed ? "changed-words" : ""}">${text}</span>`,
  );

export const link = (label: string, press: () => unknown): TemplateResult =>
  html`<button class="link" @click=${() => press()}>${label}</button>`;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

const [mostLines, mostColumns] = [40, 100];

/** The top left of a text, which may run to millions of characters. */
const corner = (text: string): string[] =>
  text
    .split("\n", mostLines + 1)
    .map((line, at) => (at === mostLines ? "…" : line))
    .map((line) => (line.length > mostColumns ? `${line.slice(0, mostColumns)}…` : line));

/** Where `other` has the very same shape, the characters that differ are marked. */
export function plainText(label: string, text: string, other?: string): TemplateResult {
  const [lines, others] = [corner(text.trimEnd()), corner(other?.trimEnd() ?? "")];
  const sameShape = lines.every((line, at) => line.length === others[at]?.length);
  const marked = (line: string, row: number): unknown[] =>
    line
      .split("")
      .map((symbol, col) => (symbol === others[row][col] ? symbol : html`<mark>${symbol}</mark>`));
  const content = lines.map((line, row) => [
    row > 0 ? "\n" : "",
    sameShape && line !== others[row] ? marked(line, row) : line,
  ]);
  return html`<pre tabindex="0" role="group" aria-label=${label}>${content}</pre>`;
}

export const textBlock = (title: string, text: string, other?: string): unknown =>
  text.trim()
    ? html`<div class="text-block"><span class="note">${title}</span>${plainText(title, text, other)}</div>`
    : nothing;

/** One of the things that a failure's card says in turn. A screen reader hears `text` as it changes. */
export interface Step {
  name: string;
  text: unknown;
  action?: unknown;
  body?: unknown;
}

/** What the top of the stage says. A screen reader hears the heading and the lead as they change. */
export interface Card {
  tone?: "good" | "bad" | "unsure";
  title: string;
  /** The rest of the heading, in plain ink. */
  where?: string;
  /** With a name, the lead is the first of the steps, and they are numbered. */
  leadName?: string;
  lead?: unknown;
  body?: unknown;
  /** Texts that stand beside the words, such as the input. */
  blocks?: unknown;
  /** Each part is a step, or several that share a number. */
  parts?: Record<string, Step[]>;
}

const stepTemplate = ({ name, text, action, body }: Step): TemplateResult =>
  html`<div class="step">
    <p role="status"><strong>${name}</strong> ${text}</p>
    <div class="action">${action}</div>
    <div class="more">${body}</div>
  </div>`;

export function cardTemplate(card: Card, language: Language): TemplateResult {
  const { tone, title, where = "", leadName, lead, body, blocks, parts = {} } = card;
  const unbroken = where.replaceAll(" × ", "\u00a0×\u00a0");
  return html`<div class="card verdict-card ${leadName ? "numbered" : ""}">
    <div class="words">
      <div role="status">
        <h2>${verdictWords[language].heading(html`<span class=${tone ?? ""}>${title}</span>`, unbroken)}</h2>
        ${lead ? html`<p class="lead">${leadName && html`<strong>${leadName}</strong> `}${lead}</p>` : nothing}
      </div>
      ${body}
    </div>
    ${blocks ? html`<div class="blocks">${blocks}</div>` : nothing}
    ${Object.entries(parts).map(
      ([name, steps]) =>
        html`<div class="part ${name}" tabindex="-1" ?hidden=${steps.length === 0}>${steps.map(stepTemplate)}</div>`,
    )}
  </div>`;
}

import { html, nothing, type TemplateResult } from "lit/html.js";
import { casesPanel } from "../../page/playground/cases-panel.ts";
import { inputPanel } from "../../page/playground/input-panel.ts";
import { toolbar } from "../../page/playground/toolbar.ts";
import { verdictWords } from "../words/verdicts.ts";
import { type Card, cardTemplate } from "./card.ts";
import { hintsOf } from "./hints.ts";
import type { MyCode } from "./my-code.ts";
import { replayLinks, replayStory } from "./replay/notes.ts";
import { replayBar, replayBoards, variables } from "./replay/panel.ts";
import type { Player } from "./replay/player.ts";
import { verdictCard } from "./verdict-cards.ts";
import { introCard, progressCard } from "./waiting-cards.ts";

function cardOf(mode: MyCode): Card {
  const { app, checks, code, outcome } = mode;
  if (checks.running) return progressCard(mode, checks.running.activity);
  if (!outcome || code.isEmpty) return introCard(mode);
  const card = verdictCard(mode, outcome);
  if (code.is(outcome.program)) return card;
  const changed = html`<p class="changed">${verdictWords[app.language].changed}</p>`;
  return { ...card, body: html`${card.body}${changed}` };
}

/** The line on show and its variables, for a screen with no room for the editor beside the boards. */
function currentLine({ app, outcome }: MyCode, player: Player): TemplateResult {
  const { line } = player.moment;
  const text = outcome?.program.source.split("\n")[line - 1]?.trim();
  const kind = player.atFault ? "at-fault" : "at-step";
  return html`<div class="card current-line"><p class=${kind}><span class="note">${line}</span>  ${text}</p>
    ${variables(app, player)}</div>`;
}

export function stage(mode: MyCode): TemplateResult {
  const { app, board, player } = mode;
  const { rows, cols } = board.grid;
  const hints = [replayStory(mode), ...hintsOf(mode), replayLinks(mode)];
  // The board stays in the page under a replay, because taking it out would end its worker.
  return html`<section class="stage results" aria-label=${app.words.board} .style=${`--tall:${(rows + 1) / (cols + 1)}`}>
    ${cardTemplate(cardOf(mode))}
    <div class="drawing" ?hidden=${!!player}>
      <div class="canvas">${toolbar(app, board)}${app.element}</div>
      <div class="text">${inputPanel(app, board)}${casesPanel(app, board)}</div>
    </div>
    ${player ? replayBoards(app, player, mode.pair) : nothing}
    ${hints.some(Boolean) ? html`<div class="card hints">${hints}</div>` : nothing}
    ${player ? html`${currentLine(mode, player)}${replayBar(app, player)}` : nothing}
  </section>`;
}

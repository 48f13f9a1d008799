// The results: the card, the board or the replay, and the hints.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { MistakeId } from "../../engine/mistakes.ts";
import { mistakeWords } from "../../families/mistakes.ts";
import { pageWords } from "../../words/page.ts";
import type { Failure } from "../check/result.ts";
import { sizeOf } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import { cardOf } from "./cards.ts";
import { cardTemplate, link, phrased } from "./markup.ts";
import type { MyCode } from "./my-code.ts";
import { replayBar, replayBoards, replayLinks, replayStory, variables } from "./replay/panel.ts";
import type { ReplayPlayer } from "./replay/replays.ts";

/** The cure is folded away, for a student who would rather find it alone. */
function mistakeHint({ page, code, checks }: MyCode, { grid }: Failure, id: MistakeId): unknown {
  const words = verdictWords[page.language];
  const { title, wrong, advice } = mistakeWords[id][page.language];
  function watch(): void {
    checks.showGrid(code.problem, grid);
    page.session.playback.setMistake(id);
    page.explore();
  }
  return html`<details>
    <summary>${words.looksLike} <b>${title}</b></summary>
    <p>${wrong} ${advice} ${link(words.watchMistake, watch)}</p>
  </details>`;
}

/** What the check has earned the right to say about the cause. */
function hintsOf(mode: MyCode): unknown[] {
  const { page, outcome, checks, code } = mode;
  const failure = outcome?.kind === "checked" && outcome.result.failure;
  if (!failure) return [];
  const words = verdictWords[page.language];
  const { verdict, run, slip, mistakes, cornerCase } = failure;
  const corner = cornerCase?.cases[0];
  return [
    slip && html`<p>${phrased(words.slip(slip))}</p>`,
    run.outOfRange &&
      run.ending !== "crash" &&
      html`<p>${phrased(words.outOfRange(run.outOfRange))}</p>`,
    verdict === "time-out" && html`<p>${words.slowness}</p>`,
    verdict === "endless-output" && html`<p>${words.flooding}</p>`,
    ...mistakes.map((id) => mistakeHint(mode, failure, id)),
    corner &&
      html`<p class="note">${words.alsoFails(sizeOf(corner))}
        ${link(words.runOnIt, () => {
          checks.showGrid(code.problem, corner);
          mode.run();
        })}</p>`,
  ].filter(Boolean);
}

/** The line on show and its variables, for a screen with no room for the editor beside the boards. */
function currentLine({ page, outcome }: MyCode, player: ReplayPlayer): TemplateResult {
  const { line } = player.snapshot;
  const text = outcome?.program.source.split("\n")[line - 1]?.trim();
  const kind = player.isAtFault() ? "at-fault" : "at-step";
  return html`<div class="card current-line"><p class=${kind}><span class="note">${line}</span>  ${text}</p>
    ${variables(page, player)}</div>`;
}

export function stage(mode: MyCode): TemplateResult {
  const { page, board, player } = mode;
  const { rows, cols } = board.grid;
  const hints = [replayStory(mode), ...hintsOf(mode), replayLinks(mode)];
  // The board stays in the page under a replay, because taking it out would end its worker.
  return html`<section class="stage results" aria-label=${pageWords[page.language].board} .style=${`--tall:${(rows + 1) / (cols + 1)}`}>
    ${cardTemplate(cardOf(mode))}
    <div class="drawing" ?hidden=${!!player}>${page.drawing()}</div>
    ${player ? replayBoards(mode, player) : nothing}
    ${hints.some(Boolean) ? html`<div class="card hints">${hints}</div>` : nothing}
    ${player ? html`${currentLine(mode, player)}${replayBar(page, player)}` : nothing}
  </section>`;
}

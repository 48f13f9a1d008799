// The board, with its tools above it and its legend, sentence and playback below.

import { html, nothing, type TemplateResult } from "lit/html.js";
import first from "lucide-static/icons/chevron-first.svg";
import last from "lucide-static/icons/chevron-last.svg";
import back from "lucide-static/icons/chevron-left.svg";
import forward from "lucide-static/icons/chevron-right.svg";
import sliders from "lucide-static/icons/sliders-horizontal.svg";
import type { Board } from "../../board/board.ts";
import { explainCell, explainNow } from "../../display/explain.ts";
import { legendOf } from "../../display/legend.ts";
import { iconButton, playButton, scrubber, select } from "../../element/controls.ts";
import { legendList, rich } from "../../element/markup.ts";
import { firstStep, type Grain } from "../../model/player.ts";
import { number } from "../../words/language.ts";
import type { App } from "./app.ts";
import { menu } from "./controls.ts";
import { algorithmBar, toolbar } from "./toolbar.ts";

export function legend({ words, session }: App): TemplateResult {
  const { palette, differing, board } = session;
  const entries = board ? legendOf(session, board) : [];
  if (differing?.length) entries.push([words.outputDiffers, { frame: "wrong" }]);
  return legendList(palette, entries);
}

/** What goes on at this step. A mistake's is longer, and gets more room. */
function sentence({ words, session }: App): TemplateResult {
  const { playing, previewing, lastComparison } = session.playback;
  return html`<div class="sentence ${lastComparison ? "moral" : ""}"><p aria-live=${playing ? "off" : "polite"} aria-atomic="true">${previewing ? words.waveSpreads : rich(explainNow(session), session.palette)}</p></div>`;
}

const speeds = [0.25, 0.5, 1, 2, 4].map((speed): [number, string] => [speed, `${speed}×`]);

export function playBar({ words, session }: App): TemplateResult {
  const { playback } = session;
  const { timeline, unavailable: disabled } = playback;
  if (disabled && session.isSolved)
    return html`<p class="play-bar note">${session.words.tooLargeToPlay}</p>`;
  const grains = Object.entries(words.grains) as [Grain, string][];
  const total = timeline && number(timeline.last);
  const quiet = { disabled, class: "quiet" };
  const options = html`
    <div class="row spread">${words.grain}${select(words.grain, grains, playback.grain, (grain) => playback.configure({ grain }))}</div>
    <div class="row spread">${words.speed}${select(words.speed, speeds, playback.speed, (speed) => playback.configure({ speed }))}</div>`;
  return html`<div class="play-bar" role="group" aria-label=${words.playback}>
    <div class="row">
      ${iconButton(first, words.toStart, () => playback.seek(firstStep), quiet)}
      ${iconButton(back, words.back, () => playback.move(-1), quiet)}
      ${playButton(session)}
      ${iconButton(forward, words.forward, () => playback.move(1), quiet)}
      ${iconButton(last, words.toEnd, () => playback.seek(Infinity), quiet)}
    </div>
    <div class="row track">${scrubber(session)}
      <span class="count" .style=${`min-width:${2 * (total?.length ?? 3) + 2}ch`}>${total && `${number(playback.step)} / ${total}`}</span>
    </div>
    ${menu(sliders, words.playbackOptions, options)}
  </div>`;
}

export function stage(app: App, board: Board): TemplateResult {
  const { words, session, element } = app;
  const arithmetic = rich(explainCell(session) ?? "", session.palette);
  const { rows, cols, rivals } = board.grid;
  const isTwoByTwo = rivals?.length === 3 && cols < 2 * rows;
  return html`<section class="stage ${isTwoByTwo ? "two-by-two" : ""}" aria-label=${words.board} .style=${`--tall:${(rows + 1) / (cols + 1)}`}>
    <div class="toolbars">${algorithmBar(app, board)}${toolbar(app, board)}</div>${element}
    <div class="arithmetic">
      <p role="status">${arithmetic}</p>
      ${session.pointing.cell < 0 ? html`<p class="note">${words.pointHint}</p>` : nothing}
    </div>
    ${legend(app)}${sentence(app)}${playBar(app)}
  </section>`;
}

// A replay on the page: its boards, its controls, and what is said under it or in its place.

import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import back from "lucide-static/icons/chevron-left.svg";
import forward from "lucide-static/icons/chevron-right.svg";
import turn from "lucide-static/icons/rotate-cw-square.svg";
import { stillCanvas } from "../../../element/canvas.ts";
import { iconButton, playButton, select } from "../../../element/controls.ts";
import { chip } from "../../../element/markup.ts";
import { fitPair } from "../../../render/panes.ts";
import { number } from "../../../words/language.ts";
import { pageWords } from "../../../words/page.ts";
import { paneWords } from "../../../words/panes.ts";
import { explanationWords } from "../../words/explanation.ts";
import { sizeOf } from "../../words/phrase.ts";
import { replayWords } from "../../words/replay.ts";
import { type Inquiry, isStandIn } from "../inquiries.ts";
import { link } from "../markup.ts";
import type { MyCode } from "../my-code.ts";
import type { Playground } from "../playground.ts";
import type { ReplayPlayer } from "./player.ts";
import { countsVisits, layerTone, scenesAt } from "./scenes.ts";

const mostChips = 8;
/** The strips under and over the boards, as in the style sheet. */
const [footerHeight, noteHeight] = [56, 20];

/** Which of the program's structures is on the board, and how. */
function structureChoice({ language }: Playground, player: ReplayPlayer): unknown {
  const words = replayWords[language];
  const { replay, table, turned } = player;
  if (!table) return words.yourProgram;
  const { tables } = replay;
  const names = tables.map(({ name }, at): [number, string] => [at, name]);
  const chooseTable = (at: number): void =>
    player.look({ table: tables[at], layer: undefined, turned: false });
  const layers = Array.from({ length: table.layers }, (_, at): [number, string] => [at, `[${at}]`]);
  const chooseLayer = (at: number): void => player.look({ layer: at < 0 ? undefined : at });
  return html`${words.yours}
    ${tables.length > 1 ? select(words.structure, names, tables.indexOf(table), chooseTable) : html`<code>${table.name}</code>`}
    ${table.layers > 1 ? select(words.layer, [[-1, words.allLayers], ...layers], player.layer ?? -1, chooseLayer) : nothing}
    ${iconButton(turn, words.turn, () => player.look({ turned: !turned }), { class: "quiet small", pressed: turned })}`;
}

/** The entries that are taken next: a queue's first few, and a stack's last. */
function chips(page: Playground, player: ReplayPlayer): unknown {
  const { frontier } = player.replay;
  if (!frontier) return nothing;
  const words = replayWords[page.language];
  const { waiting } = player.snapshot;
  const isStack = frontier.kind === "stack" || frontier.kind === "calls";
  const shown = isStack ? waiting.slice(-mostChips) : waiting.slice(0, mostChips);
  const hidden = waiting.length - shown.length;
  const more =
    hidden > 0 ? html`<span class="note">${paneWords[page.language].more(hidden)}</span>` : nothing;
  return html`<div class="row chips">
    <span class="note">${frontier.kind === "calls" ? words.calls : words.yours} <code>${frontier.name}</code></span>
    ${isStack ? more : nothing}
    ${shown.map(({ text, layer }) => chip(page.session.palette, layerTone(layer), text))}
    ${isStack ? nothing : more}
    ${waiting.length === 0 ? html`<span class="note">${pageWords[page.language].queueEmpty}</span>` : nothing}
    ${isStack && waiting.length > 1 ? html`<span class="note">← ${words.top}</span>` : nothing}
  </div>`;
}

function legend(
  { language, session: { palette } }: Playground,
  { replay, findings }: ReplayPlayer,
): TemplateResult {
  const words = replayWords[language].legend;
  const frame = (colour: string, name: string): TemplateResult =>
    html`<li><i .style=${`border-color:${colour}`}></i><span>${name}</span></li>`;
  return html`<ul class="legend">
    ${replay.frontier ? [frame(palette.ink, words.current), frame(palette.queue, words.waiting)] : nothing}
    ${findings.some(({ cell = -1 }) => cell >= 0) ? frame(palette.wrong, words.place) : nothing}
  </ul>`;
}

export function replayBoards(
  { page, inquiries, inquiry }: MyCode,
  player: ReplayPlayer,
): TemplateResult {
  const words = replayWords[page.language];
  const { room } = inquiries;
  const { grid } = player.board;
  const standsIn = inquiry && isStandIn(inquiry, grid);
  // With two columns the stage has a height of its own. With one, the boards take a share of the screen.
  const tallest = page.twoColumns.matches
    ? room.height - footerHeight - (standsIn ? noteHeight : 0)
    : 0.56 * innerHeight;
  const size = fitPair(grid, room.width, tallest);
  const counts = countsVisits(player, player.step);
  const names = counts
    ? [words.yourVisits, words.rightVisits]
    : [words.yourProgram, words.rightAnswer];
  const pictures = scenesAt(player, player.step).map((scene, side) => {
    const caption = counts || side > 0 ? names[side] : structureChoice(page, player);
    return html`<div class="caption">${caption}</div>${stillCanvas(scene, page.session.palette, size, names[side])}`;
  });
  return html`<div class="replay" ${ref(inquiries.measure)}>
    ${standsIn ? html`<p class="note stand-in">${words.standIn(sizeOf(grid))}</p>` : nothing}
    <div class="pair ${size.stacked ? "stacked" : ""}">${pictures}</div>
    <div class="under">${chips(page, player)}${counts ? nothing : legend(page, player)}</div></div>`;
}

export function variables({ language }: Playground, player: ReplayPlayer): TemplateResult {
  return html`<div class="row variables" tabindex="0" role="group" aria-label=${replayWords[language].variables}>
    ${player.snapshot.variables.map(({ name, text }) => html`<code>${name} = <b>${text}</b></code>`)}</div>`;
}

export function replayBar({ language, session }: Playground, player: ReplayPlayer): TemplateResult {
  const shared = pageWords[language];
  const words = replayWords[language];
  const { step } = player;
  const { last, pause } = player.timeline;
  function chooseGrain(chosen: string): void {
    player.pause();
    player.configure({ grain: chosen === "line" ? "step" : "level" });
  }
  const scrub = ({ target }: Event): unknown =>
    player.seek((target as HTMLInputElement).valueAsNumber);
  return html`<div class="play-bar" role="group" aria-label=${shared.playback}>
    <div class="row">
      ${iconButton(back, shared.back, () => player.move(-1))}
      ${playButton(session, player)}
      ${iconButton(forward, shared.forward, () => player.move(1))}
    </div>
    <div class="row track ${pause >= 0 ? "has-place" : ""}" .style=${`--place:${pause / (last || 1)}`}>
      <input type="range" class="scrubber" min="0" max=${last} .value=${live(`${step}`)} aria-label=${session.words.step}
        aria-valuetext=${words.position(number(step + 1), number(last + 1), player.snapshot.line)} @input=${scrub}>
    </div>
    ${select(shared.grain, Object.entries(words.grains), player.grain === "step" ? "line" : "cell", chooseGrain)}
  </div>`;
}

/** What the replay leaves out, or why there is none; and the way to the board and back. */
export function replayNotes(mode: MyCode, inquiry: Inquiry): TemplateResult {
  const { page, inquiries, outcome } = mode;
  const words = replayWords[page.language];
  const { status } = inquiry;
  // After a check, the card tells of this.
  if (status === "tracing" && outcome?.kind === "ran") {
    const { tracing } = explanationWords[page.language];
    return html`<div class="working"><span class="note">${tracing}</span>
      <progress aria-label=${tracing}></progress>
      <button class="small" @click=${() => inquiries.stop()}>${mode.words.stop}</button></div>`;
  }
  const { replay } = mode.player ?? {};
  const notes = [
    !inquiry.player && status !== "tracing" && status !== "stopped" && words.none,
    replay?.tables.length === 0 && !replay.frontier && words.nothingFound,
    replay?.capped && words.capped(number(replay.steps)),
  ];
  const label = inquiries.editing ? words.watch : words.editGrid;
  return html`<p class="note">${notes.filter(Boolean).join(" ")}</p>
    ${mode.replay ? link(label, () => inquiries.toggleEditing()) : nothing}`;
}

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import back from "lucide-static/icons/chevron-left.svg";
import forward from "lucide-static/icons/chevron-right.svg";
import pause from "lucide-static/icons/pause.svg";
import play from "lucide-static/icons/play.svg";
import turn from "lucide-static/icons/rotate-cw-square.svg";
import { chip, icon } from "../../../element/markup.ts";
import type { App } from "../../../page/playground/app.ts";
import { iconButton, select } from "../../../page/playground/controls.ts";
import { number } from "../../../words/language.ts";
import { paneWords } from "../../../words/panes.ts";
import { replayWords } from "../../words/replay.ts";
import type { Pair } from "./pair.ts";
import type { Grain, Player } from "./player.ts";
import { countsVisits, layerTone, scenesAt } from "./scenes.ts";

const mostChips = 8;

/** Which of the program's structures is on the board, and how. */
function structureChoice({ language }: App, player: Player): unknown {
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
function chips(app: App, player: Player): unknown {
  const { frontier } = player.replay;
  if (!frontier) return nothing;
  const words = replayWords[app.language];
  const { waiting } = player.moment;
  const isStack = frontier.kind === "stack" || frontier.kind === "calls";
  const shown = isStack ? waiting.slice(-mostChips) : waiting.slice(0, mostChips);
  const hidden = waiting.length - shown.length;
  const more =
    hidden > 0 ? html`<span class="note">${paneWords[app.language].more(hidden)}</span>` : nothing;
  return html`<div class="row chips">
    <span class="note">${frontier.kind === "calls" ? words.calls : words.yours} <code>${frontier.name}</code></span>
    ${isStack ? more : nothing}
    ${shown.map(({ text, layer }) => chip(app.session.palette, layerTone(layer), text))}
    ${isStack ? nothing : more}
    ${waiting.length === 0 ? html`<span class="note">${app.words.queueEmpty}</span>` : nothing}
    ${isStack && waiting.length > 1 ? html`<span class="note">← ${words.top}</span>` : nothing}
  </div>`;
}

function legend({ language, session: { palette } }: App, { replay }: Player): TemplateResult {
  const words = replayWords[language].legend;
  const frame = (colour: string, name: string): TemplateResult =>
    html`<li><i .style=${`border-color:${colour}`}></i><span>${name}</span></li>`;
  return html`<ul class="legend">
    ${replay.frontier ? [frame(palette.ink, words.current), frame(palette.queue, words.waiting)] : nothing}
    ${replay.place && replay.place.cell >= 0 ? frame(palette.wrong, words.place) : nothing}
  </ul>`;
}

export function replayBoards(app: App, player: Player, pair: Pair): TemplateResult {
  const words = replayWords[app.language];
  const [own, right] = scenesAt(player, player.step);
  const counts = countsVisits(player, player.step);
  const [ownName, rightName] = counts
    ? [words.yourVisits, words.rightVisits]
    : [words.yourProgram, words.rightAnswer];
  const pictures = [
    { scene: own, label: ownName, caption: counts ? ownName : structureChoice(app, player) },
    { scene: right, label: rightName, caption: rightName },
  ];
  return pair.template(pictures, counts ? nothing : [chips(app, player), legend(app, player)]);
}

export function variables({ language }: App, player: Player): TemplateResult {
  return html`<div class="row variables" tabindex="0" role="group" aria-label=${replayWords[language].variables}>
    ${player.moment.variables.map(({ name, text }) => html`<code>${name} = <b>${text}</b></code>`)}</div>`;
}

export function replayBar({ language, words: page, session }: App, player: Player): TemplateResult {
  const words = replayWords[language];
  const { step, last, playing, replay } = player;
  const label = playing ? session.words.pause : session.words.play;
  const grains = Object.entries(words.grains) as [Grain, string][];
  const scrub = ({ target }: Event): void =>
    player.seek((target as HTMLInputElement).valueAsNumber);
  const { place } = replay;
  return html`<div class="play-bar" role="group" aria-label=${page.playback}>
    <div class="row">
      ${iconButton(back, page.back, () => player.move(-1))}
      <button class="primary play" aria-label=${label} @click=${() => player.toggle()}>${icon(playing ? pause : play)}<span>${label}</span></button>
      ${iconButton(forward, page.forward, () => player.move(1))}
    </div>
    <div class="row track ${place ? "has-place" : ""}" .style=${`--place:${(place?.step ?? 0) / (last || 1)}`}>
      <input type="range" class="scrubber" min="0" max=${last} .value=${live(`${step}`)} aria-label=${session.words.step}
        aria-valuetext=${words.position(number(step + 1), number(last + 1), player.moment.line)} @input=${scrub}>
    </div>
    ${select(page.grain, grains, player.grain, (grain) => player.look({ grain }))}
  </div>`;
}

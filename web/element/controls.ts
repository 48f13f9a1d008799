// The controls that a figure and the site's pages share.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import pause from "lucide-static/icons/pause.svg";
import play from "lucide-static/icons/play.svg";
import { largestOf } from "../board/solved.ts";
import { shownMoment } from "../display/scenes.ts";
import type { Layer } from "../links/keys.ts";
import { advance, firstStep, type Player, type Timeline } from "../model/player.ts";
import type { Session } from "../model/session.ts";
import { icon } from "./markup.ts";

interface ButtonState {
  disabled?: boolean;
  pressed?: boolean;
  class?: string;
}

export const iconButton = (
  shapes: string,
  label: string,
  press: () => unknown,
  state: ButtonState = {},
): TemplateResult =>
  html`<button class="square ${state.class ?? ""}" aria-label=${label} title=${label}
    aria-pressed=${state.pressed ?? nothing} ?disabled=${state.disabled}
    @click=${() => press()}>${icon(shapes)}</button>`;

export function select<Value extends string | number>(
  label: string,
  choices: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void =>
    choose(choices[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<select aria-label=${label} @change=${change}>${choices.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  )}</select>`;
}

export function playButton(
  { playback, words }: Session,
  player: Player<unknown> = playback,
): TemplateResult {
  const label = player.playing ? words.pause : words.play;
  return html`<button class="primary play" aria-label=${label}
    ?disabled=${player === playback && playback.unavailable}
    @click=${() => player.toggle()}>${icon(player.playing ? pause : play)}<span>${label}</span></button>`;
}

/** A large search is recorded only when someone reaches for it, so its length may be unknown. */
const unknownLength = 1000;

/** The last step has the place after the one played before it, which may be far back. */
const endOfSlider = ({ last, steps }: Timeline): number => (steps?.at(-2) ?? last - 1) + 1;

/** A key must get across the steps that are not played, and a drag must not flit across them. */
let isDragging = false;

export function scrubber({ playback, words }: Session): TemplateResult {
  const { timeline } = playback;
  const [min, max] = timeline ? [firstStep(timeline), endOfSlider(timeline)] : [0, unknownLength];
  const step = timeline || playback.hidden ? playback.step : max;
  const value = Math.max(min, Math.min(max, step));
  function scrub(event: Event): void {
    const wanted = (event.target as HTMLInputElement).valueAsNumber;
    const way = isDragging || wanted > value ? 1 : -1;
    void playback.seek((loaded) => {
      const to = timeline ? wanted : Math.round((wanted / max) * loaded.last);
      return advance(loaded, to - way, "step", way);
    });
  }
  return html`<input type="range" class="scrubber" min=${min} max=${max} .value=${live(`${value}`)}
    aria-label=${words.step} aria-valuetext=${timeline ? words.stepOf(step, timeline.last) : nothing}
    ?disabled=${playback.unavailable} @input=${scrub}
    @pointerdown=${() => (isDragging = true)} @keydown=${() => (isDragging = false)}
    @pointerenter=${() => playback.load()} @focus=${() => playback.load()}>`;
}

export function progressBar(session: Session): TemplateResult {
  const { progress = NaN, words } = session;
  return html`<div class="working">${words.solving}
    <progress aria-label=${words.solving} value=${Number.isNaN(progress) ? nothing : progress}></progress>
    <button @click=${() => session.cancel()}>${words.cancel}</button></div>`;
}

export const revealButton = ({ playback, words }: Session): TemplateResult =>
  html`<button class="reveal" @click=${() => playback.hide(false)}>${words.showAnswer}</button>`;

/** More bars than this have no room for their numbers. */
const mostNumbered = 16;

/** A slider through the layers of an answer, under a bar for the count in each. `all` is the way back. */
export function gaugeTemplate(session: Session, all?: Layer): unknown {
  const { view, answer, playback, words } = session;
  if (!view?.gauge || !answer || playback.mistake) return nothing;
  const moment = shownMoment(session, "right");
  const { name, counts, layer, reading } = view.gauge(answer.solved, moment, playback.layer);
  const most = largestOf(counts);

  function choose(layer?: Layer): void {
    playback.setLayers({ layer });
    playback.cue(undefined);
  }
  const bars = Array.from(
    counts,
    (
      count,
      at,
    ) => html`<span class="${at === layer ? "chosen" : ""} ${count === most ? "most" : ""}"
      .style=${`--share:${count / (most || 1)}`} @click=${() => choose(at)}>${counts.length <= mostNumbered ? count : nothing}</span>`,
  );
  return html`<div class="gauge" .style=${`--count:${counts.length}`}>
    <button aria-pressed=${playback.layer === undefined} @click=${() => choose(all)}>${words.allLevels}</button>
    <p>${name} <b>${layer}</b><br><span>${reading}</span></p>
    <div class="bars" aria-hidden="true">${bars}</div>
    <input type="range" min="0" max=${counts.length - 1} .value=${live(`${layer}`)}
      aria-label=${name} aria-valuetext="${layer}: ${reading}" ?disabled=${counts.length === 1}
      @input=${(event: Event) => choose((event.target as HTMLInputElement).valueAsNumber)}>
  </div>`;
}

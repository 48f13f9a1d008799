import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import pause from "lucide-static/icons/pause.svg";
import play from "lucide-static/icons/play.svg";
import type { Player } from "../model/player.ts";
import type { Session } from "../model/session.ts";
import { advance, firstStep, type Timeline } from "../model/timeline.ts";
import { icon } from "./markup.ts";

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

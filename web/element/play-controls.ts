import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import pause from "lucide-static/icons/pause.svg";
import play from "lucide-static/icons/play.svg";
import { icon } from "./markup.ts";
import type { Session } from "./session.ts";

export function playButton({ playback, words }: Session): TemplateResult {
  const label = playback.playing ? words.pause : words.play;
  return html`<button class="primary play" aria-label=${label}
    ?disabled=${playback.unavailable}
    @click=${() => playback.toggle()}>${icon(playback.playing ? pause : play)}<span>${label}</span></button>`;
}

/** A large search is recorded only when someone reaches for it, so its length may be unknown. */
const unknownLength = 1000;

export function scrubber({ playback, words }: Session): TemplateResult {
  const { timeline } = playback;
  const last = timeline?.last ?? unknownLength;
  const step = timeline || playback.hidden ? playback.step : last;
  function scrub(event: Event): void {
    const share = (event.target as HTMLInputElement).valueAsNumber / (last || 1);
    void playback.seek((loaded) => Math.round(share * loaded.last));
  }
  return html`<input type="range" class="scrubber" min="0" max=${last} .value=${live(`${step}`)}
    aria-label=${words.step} aria-valuetext=${timeline ? words.stepOf(step, last) : nothing}
    ?disabled=${playback.unavailable} @input=${scrub}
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

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { shownMoment } from "../display/scenes.ts";
import type { Layer } from "../model/link-keys.ts";
import type { Session } from "../model/session.ts";
import { largestOf } from "../model/solved.ts";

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

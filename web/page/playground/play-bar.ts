import { html, type TemplateResult } from "lit/html.js";
import first from "lucide-static/icons/chevron-first.svg";
import last from "lucide-static/icons/chevron-last.svg";
import back from "lucide-static/icons/chevron-left.svg";
import forward from "lucide-static/icons/chevron-right.svg";
import sliders from "lucide-static/icons/sliders-horizontal.svg";
import { playButton, scrubber } from "../../element/play-controls.ts";
import { firstStep, type Grain } from "../../model/timeline.ts";
import { number } from "../../words/language.ts";
import type { App } from "./app.ts";
import { iconButton, select } from "./controls.ts";
import { menu } from "./menu.ts";

const speeds = [0.25, 0.5, 1, 2, 4].map((speed): [number, string] => [speed, `${speed}×`]);

export function playBar({ words, session }: App): TemplateResult {
  const { playback } = session;
  const { timeline, unavailable: disabled } = playback;
  if (disabled && session.solved)
    return html`<p class="play-bar note">${session.words.tooLargeToPlay}</p>`;
  const grains = Object.entries(words.grains) as [Grain, string][];
  const total = timeline && number(timeline.last);
  const quiet = { disabled, class: "quiet" };
  const options = html`
    <div class="row spread">${words.grain}${select(words.grain, grains, playback.grain, (grain) => {
      playback.grain = grain;
    })}</div>
    <div class="row spread">${words.speed}${select(words.speed, speeds, playback.speed, (speed) => {
      playback.speed = speed;
    })}</div>`;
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

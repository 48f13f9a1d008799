// The controls with which an author makes a figure say what the post says.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { layersOffered } from "../../element/layers.ts";
import type { Layer } from "../../model/link-keys.ts";
import { toggleMark } from "../../model/marks.ts";
import type { shareWords } from "../../words/share.ts";
import { select } from "../playground/controls.ts";
import type { Point, Preview } from "./preview.ts";
import type { Place } from "./sharing.ts";

type Words = typeof shareWords.en;
type Say = (change: Point) => void;

const mostLayersOffered = 64;

export const checkbox = (label: string, checked: boolean, toggle: () => void): TemplateResult =>
  html`<label><input type="checkbox" .checked=${live(checked)} @change=${toggle}>${label}</label>`;

function layerChoice(words: Words, { session, point }: Preview, say: Say): unknown {
  const { mistake, replay } = session.playback;
  const layers = session.view?.layers;
  if (!layers || mistake) return nothing;
  const key = layers.areWaves ? "wave" : "layer";
  const known = layersOffered(layers, replay);
  const choices: [Layer, string][] = [
    [-1, words.layers[key].usual],
    ["all", words.layers[key].all],
    ...known
      .slice(0, mostLayersOffered)
      .map((layer): [Layer, string] => [layer, layers.name(layer)]),
  ];
  return select(words.layers[key].name, choices, point[key] ?? -1, (layer) =>
    say({ [key]: layer === -1 ? undefined : layer }),
  );
}

function ringChoice(words: Words, preview: Preview, say: Say): TemplateResult {
  const { manners } = preview.figure;
  function toggle(): void {
    manners.pick = manners.pick
      ? undefined
      : (cell) => say({ marks: toggleMark(preview.board.grid, preview.point.marks, cell) });
    say({});
  }
  return html`<button class="small" aria-pressed=${!!manners.pick} @click=${toggle}>${manners.pick ? words.ringing : words.ring}</button>`;
}

export function captionField(words: Words, { point }: Preview, say: Say): TemplateResult {
  const write = ({ target }: Event): void =>
    say({ caption: (target as HTMLInputElement).value || undefined });
  return html`<input type="text" maxlength="300" aria-label=${words.caption} placeholder=${words.caption} .value=${point.caption ?? ""} @input=${write}>`;
}

export function pointOptions(
  words: Words,
  preview: Preview,
  place: Place,
  say: Say,
): TemplateResult {
  const { answer, show = "" } = preview.point;
  function pane(name: "queue" | "code"): TemplateResult {
    const toggled = ["queue", "code"].filter((each) => show.includes(each) !== (each === name));
    return checkbox(words.panes[name], show.includes(name), () =>
      say({ show: toggled.join(" ") || undefined }),
    );
  }
  function toggleId(): void {
    preview.id = preview.id ? undefined : `figure-${Math.random().toString(36).slice(2, 6)}`;
    say({});
  }
  const isFigure = place !== "link";
  return html`<div class="row options">
      ${checkbox(words.hideAnswer, !!answer, () => say({ answer: answer ? undefined : "hidden" }))}
      ${isFigure ? [pane("queue"), pane("code")] : nothing}
      ${place === "script" ? checkbox(words.withLinks, !!preview.id, toggleId) : nothing}
    </div>
    <div class="row point">
      ${ringChoice(words, preview, say)}${layerChoice(words, preview, say)}
      ${isFigure ? captionField(words, preview, say) : nothing}
    </div>`;
}

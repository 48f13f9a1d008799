// The controls with which an author makes a figure say what the post says.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { layersOffered } from "../../display/layers.ts";
import { select } from "../../element/controls.ts";
import type { Layer } from "../../links/keys.ts";
import type { ShareWords } from "../../words/share.ts";
import type { App } from "../playground/app.ts";
import { exercisesFor } from "./exercise.ts";
import { type Choices, takesFigure } from "./places.ts";
import type { Sharing } from "./sharing.ts";

const mostLayersOffered = 64;

const checkbox = (label: string, checked: boolean, toggle: () => void): TemplateResult =>
  html`<label><input type="checkbox" .checked=${live(checked)} @change=${toggle}>${label}</label>`;

function layerChoice(words: ShareWords, sharing: Sharing): unknown {
  const { session, point } = sharing.preview;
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
    sharing.makePoint({ [key]: layer === -1 ? undefined : layer }),
  );
}

function captionField(words: ShareWords, sharing: Sharing): TemplateResult {
  const write = ({ target }: Event): void =>
    sharing.makePoint({ caption: (target as HTMLInputElement).value || undefined });
  return html`<input type="text" maxlength="300" aria-label=${words.caption} placeholder=${words.caption} .value=${sharing.preview.point.caption ?? ""} @input=${write}>`;
}

function pointOptions(words: ShareWords, sharing: Sharing): TemplateResult {
  const { point, id, isRinging } = sharing.preview;
  const { place } = sharing.choices;
  const { answer, show = "" } = point;
  function pane(name: "queue" | "code"): TemplateResult {
    const toggled = ["queue", "code"].filter((each) => show.includes(each) !== (each === name));
    return checkbox(words.panes[name], show.includes(name), () =>
      sharing.makePoint({ show: toggled.join(" ") || undefined }),
    );
  }
  const isFigure = place !== "link";
  return html`<div class="row options">
      ${checkbox(words.hideAnswer, !!answer, () => sharing.makePoint({ answer: answer ? undefined : "hidden" }))}
      ${isFigure ? [pane("queue"), pane("code")] : nothing}
      ${place === "script" ? checkbox(words.withLinks, !!id, () => sharing.toggleId()) : nothing}
    </div>
    <div class="row point">
      <button class="small" aria-pressed=${isRinging} @click=${() => sharing.toggleRinging()}>${isRinging ? words.ringing : words.ring}</button>
      ${layerChoice(words, sharing)}${isFigure ? captionField(words, sharing) : nothing}
    </div>`;
}

function placeOptions(app: App, words: ShareWords, sharing: Sharing): TemplateResult {
  const { choices, preview, exercise, cases } = sharing;
  const { step, atStep } = preview;
  const option = (name: "autoplay" | "loop" | "readonly"): TemplateResult =>
    checkbox(words[name], choices[name], () => sharing.choose({ [name]: !sharing.choices[name] }));
  const offersCases = choices.place === "link" && cases.length > 1;
  const offersCode = choices.place === "link" && app.codeMode?.hasCode();
  const live = takesFigure(choices.place);
  const themes = (Object.entries(words.themes) as [Choices["theme"], string][]).slice(live ? 0 : 1);
  const theme = live || choices.theme !== "auto" ? choices.theme : app.theme;
  return html`<div class="row options">
    ${step === undefined || exercise ? nothing : checkbox(words.atStep(step), atStep, () => preview.toggleStep())}
    ${offersCases ? checkbox(words.withCases(cases.length), !!choices.cases, () => sharing.toggleCases()) : nothing}
    ${offersCode ? checkbox(words.withCode, !!choices.codeKeys, () => sharing.toggleCode()) : nothing}
    ${live && !exercise ? (["autoplay", "loop", "readonly"] as const).map(option) : nothing}
    ${choices.place === "link" ? nothing : select(words.theme, themes, theme, (theme) => sharing.choose({ theme }))}
  </div>`;
}

export function options(app: App, words: ShareWords, sharing: Sharing): TemplateResult {
  const { preview, exercise } = sharing;
  const exercises = select(
    words.exercise,
    exercisesFor(app.session, preview.board),
    exercise?.choice ?? "",
    (choice) => sharing.setExercise(choice),
  );
  return html`<div class="row point">${exercises}${exercise ? captionField(words, sharing) : nothing}</div>
    ${exercise ? nothing : pointOptions(words, sharing)}${placeOptions(app, words, sharing)}`;
}

// The controls with which an author makes a figure say what the post says.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Count, counts, judgesCount, takesCount } from "../../board/count.ts";
import { layersOffered } from "../../display/layers.ts";
import { select } from "../../element/controls.ts";
import { languageNames } from "../../element/panes/panes.ts";
import type { Layer } from "../../links/keys.ts";
import type { ShareWords } from "../../words/share.ts";
import type { App } from "../playground/app.ts";
import { exercisesFor } from "./exercise.ts";
import { takesFigure } from "./places.ts";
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

function countChoice(words: ShareWords, sharing: Sharing): unknown {
  const { board, view } = sharing.shared;
  if (!takesCount(board.problem, view.mistake)) return nothing;
  const usual = judgesCount(board.problem);
  const choices = counts.map((count): [Count, string] => [count, words.counts[count]]);
  return select(words.count, choices, view.count ?? usual, (count) =>
    sharing.makePoint({ count: count === usual ? undefined : count }),
  );
}

function languageChoice(words: ShareWords, sharing: Sharing): unknown {
  const { show, language } = sharing.shared.view;
  if (!language || !show?.includes("code") || sharing.choices.place === "link") return nothing;
  const choices = Object.entries(languageNames) as [typeof language, string][];
  return select(words.language, choices, language, (language) => sharing.makePoint({ language }));
}

function captionField(words: ShareWords, sharing: Sharing): TemplateResult {
  const write = ({ target }: Event): void =>
    sharing.makePoint({ caption: (target as HTMLInputElement).value || undefined });
  return html`<input type="text" maxlength="300" aria-label=${words.caption} placeholder=${words.caption} .value=${sharing.preview.point.caption ?? ""} @input=${write}>`;
}

function themeChoice(app: App, words: ShareWords, sharing: Sharing): TemplateResult {
  const { place, theme } = sharing.choices;
  // An image cannot follow its reader.
  const isLive = takesFigure(place);
  const themes = Object.entries(words.themes).slice(isLive ? 0 : 1) as [typeof theme, string][];
  const chosen = isLive || theme !== "auto" ? theme : app.theme;
  return select(words.theme, themes, chosen, (theme) => sharing.choose({ theme }));
}

/** The checkboxes that say what a figure shows and does. An exercise settles all that itself. */
function figureSwitches(words: ShareWords, sharing: Sharing): TemplateResult {
  const { choices, preview } = sharing;
  const { step, atStep, id } = preview;
  const { answer, show = "" } = preview.point;
  function pane(name: "queue" | "code"): TemplateResult {
    const toggled = ["queue", "code"].filter((each) => show.includes(each) !== (each === name));
    return checkbox(words.panes[name], show.includes(name), () =>
      sharing.makePoint({ show: toggled.join(" ") || undefined }),
    );
  }
  const option = (name: "autoplay" | "loop" | "readonly"): TemplateResult =>
    checkbox(words[name], choices[name], () => sharing.choose({ [name]: !sharing.choices[name] }));
  return html`
    ${checkbox(words.hideAnswer, !!answer, () => sharing.makePoint({ answer: answer ? undefined : "hidden" }))}
    ${choices.place === "link" ? nothing : [pane("queue"), pane("code")]}
    ${takesFigure(choices.place) ? (["autoplay", "loop", "readonly"] as const).map(option) : nothing}
    ${choices.place === "script" ? checkbox(words.withLinks, !!id, () => sharing.toggleId()) : nothing}
    ${step === undefined ? nothing : checkbox(words.atStep(step), atStep, () => preview.toggleStep())}`;
}

export function options(app: App, words: ShareWords, sharing: Sharing): TemplateResult {
  const { choices, exercise, cases } = sharing;
  const { isRinging } = sharing.preview;
  const isLink = choices.place === "link";
  const ring = html`<button aria-pressed=${isRinging} @click=${() => sharing.toggleRinging()}>${isRinging ? words.ringing : words.ring}</button>`;
  return html`<div class="switches">
      ${exercise ? nothing : figureSwitches(words, sharing)}
      ${isLink && cases.length > 1 ? checkbox(words.withCases(cases.length), !!choices.cases, () => sharing.toggleCases()) : nothing}
      ${isLink && app.codeMode?.hasCode() ? checkbox(words.withCode, !!choices.codeKeys, () => sharing.toggleCode()) : nothing}
    </div>
    <div class="row fields">
      ${exercise ? nothing : [ring, layerChoice(words, sharing)]}
      ${countChoice(words, sharing)}${languageChoice(words, sharing)}
      ${isLink ? nothing : themeChoice(app, words, sharing)}
      ${isLink && !exercise ? nothing : captionField(words, sharing)}
    </div>`;
}

export function exerciseChoice(app: App, words: ShareWords, sharing: Sharing): TemplateResult {
  const exercises = exercisesFor(app.session, sharing.preview.board);
  const choose = (choice: string): void => sharing.setExercise(choice);
  return html`<div class="row teaching"><b>${words.forClass}</b>
    ${select(words.exercise, exercises, sharing.exercise?.choice ?? "", choose)}</div>`;
}

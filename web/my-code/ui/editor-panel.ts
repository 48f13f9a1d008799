import { html, nothing, type TemplateResult } from "lit/html.js";
import cross from "lucide-static/icons/x.svg";
import { problemTable } from "../../engine/problems.ts";
import { problemNames } from "../../families/names.ts";
import { iconButton, select } from "../../page/playground/controls.ts";
import { openFile } from "../../page/playground/transfer.ts";
import { wrongProblem } from "../words/wrong-programs.ts";
import { type CodeLanguage, languageNames } from "./languages.ts";
import { marksOf } from "./marks.ts";
import { link } from "./markup.ts";
import type { MyCode } from "./my-code.ts";
import { variables } from "./replay/panel.ts";
import { savedPanel } from "./saved-panel.ts";
import { problemNamedIn, skeletonOf } from "./skeleton.ts";

const languageChoices = Object.entries(languageNames) as [CodeLanguage, string][];

// Kept here, because a browser may collect a picker that nothing holds while it is open.
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** A remark's button goes once it is pressed, so the keyboard's focus needs a new home. */
function act(mode: MyCode, label: string, action: () => void): TemplateResult {
  return link(label, () => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    mode.change(action);
    if (byKeyboard) mode.editor.focus();
  });
}

/** The one thing most worth knowing about the code on show. */
function remark(mode: MyCode): unknown {
  const { app, code, words } = mode;
  if (code.unsaved) return html`<span>${words.unsaved}</span>`;
  if (code.borrowed) {
    return html`<span>${code.borrowed === "link" ? words.fromLink : words.fromSample}</span>
      ${code.ownLanguages.length > 0 ? act(mode, words.backToOwn, () => code.returnToOwn()) : nothing}`;
  }
  const [language] = code.isEmpty ? code.ownLanguages : [];
  if (language) {
    return html`<span>${words.hasCodeIn(languageNames[language])}</span>
      ${act(mode, words.backToOwn, () => mode.chooseLanguage(language))}`;
  }
  const problems = problemTable.map(({ id }) => id);
  const other = problemNamedIn(code.source, code.problem, problems);
  if (other) {
    const { label } = problemNames[other];
    return html`<span>${words.namesOther(label)}</span>${act(mode, words.switchTo(label), () => mode.moveTo(other))}`;
  }
  if (mode.sourceWithGrid !== code.source) return nothing;
  function openGrid(): void {
    mode.sourceWithGrid = undefined;
    app.textBox.open(code.source);
  }
  return html`<span>${words.hasGrid}</span>${act(mode, words.openGrid, openGrid)}`;
}

/** The user has the last word on the language of a paste. */
function guessed(mode: MyCode): unknown {
  const { code, words, guess } = mode;
  if (!guess || !code.is(guess.program)) return nothing;
  return html`<span>${words.takenFor(languageNames[code.language])}</span>
    ${act(mode, words.itIs(languageNames[guess.chosen]), () => mode.overrule(guess))}`;
}

/** Closing this deletes nothing: the list of saved code still has every text. */
function reminder(mode: MyCode): unknown {
  const { app, code, words } = mode;
  const { earlier } = code;
  if (code.borrowed || earlier.length === 0 || earlier[0] === mode.dismissed) return nothing;
  function dismiss(): void {
    mode.dismissed = earlier[0];
    app.changed();
    document.querySelector<HTMLElement>(".saved-code summary")?.focus({ preventScroll: true });
  }
  return html`<span>${words.earlierKept}</span>
    ${link(words.bringBack(earlier.length), () => mode.change(() => code.bringBack()))}
    ${iconButton(cross, app.words.close, dismiss, { class: "quiet small" })}`;
}

/** What an empty editor offers. */
function beginnings(mode: MyCode, skeleton: string): TemplateResult {
  const { app, code, words, editor } = mode;
  const { left } = code;
  // The button goes when the code comes, so the focus needs a new home.
  const fill = (source: string) => (): void => {
    mode.change(() => code.replace(source));
    editor.focus();
  };
  function trySample(): void {
    mode.trySample();
    document.querySelector<HTMLElement>(".find")?.focus();
  }
  function pickFile(): void {
    picker.value = "";
    picker.onchange = () => picker.files?.[0] && openFile(app, picker.files[0]);
    picker.click();
  }
  const sample =
    code.problem === wrongProblem
      ? words.trySample
      : words.trySampleOf(problemNames[wrongProblem].label);
  const canBring = left?.language === code.language && left.problem !== code.problem;
  return html`<div class="beginnings">
    <p>${words.pasteHere}</p>
    <button @click=${trySample}>${sample}</button>
    <div class="row">
      ${canBring ? link(words.bringFrom(problemNames[left.problem].label), fill(left.source)) : nothing}
      ${link(words.useSkeleton, fill(skeleton))}${link(words.openFile, pickFile)}
    </div>
  </div>`;
}

export function editorPanel(mode: MyCode): TemplateResult {
  const { app, code, words, editor, grids, player } = mode;
  const { file, problem, language, source } = code;
  const hint = skeletonOf(problem, language, words);
  editor.show({ file, language, source, hint, label: words.yourCode, marks: marksOf(mode) });
  const remarks = [remark(mode), guessed(mode), reminder(mode)].map((said) =>
    said === nothing ? nothing : html`<div class="remark">${said}</div>`,
  );
  return html`<section class="workbench">
    <div class="actions">
      ${select(words.language, languageChoices, language, (chosen) => mode.chooseLanguage(chosen))}
      <p class="note">${words.staysHere}</p>
      <button ?disabled=${!mode.canRun} @click=${() => mode.run()}>
        ${grids.length > 1 ? words.runEach(grids.length) : words.run}</button>
      <button class="primary find" ?disabled=${!mode.canRun} @click=${() => mode.findBug()}>${words.find}</button>
    </div>
    <div role="status">${remarks}</div>
    ${editor.element}
    ${code.isEmpty ? beginnings(mode, hint) : nothing}
    ${player ? variables(app, player) : nothing}
    ${savedPanel(mode)}
    <p class="note footer" id="editor-keys" ?hidden=${!!player}>${words.keys}</p>
  </section>`;
}

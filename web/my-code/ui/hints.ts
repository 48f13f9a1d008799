import { html } from "lit/html.js";
import { type MistakeId, mistakeWords } from "../../families/mistakes.ts";
import { explore } from "../../page/playground/modes.ts";
import type { Failure } from "../check/result.ts";
import { sizeOf } from "../words/phrase.ts";
import { verdictWords } from "../words/verdicts.ts";
import { link, phrased } from "./markup.ts";
import type { MyCode } from "./my-code.ts";

/** The cure is folded away, for a student who would rather find it alone. */
function mistakeHint({ app, code, checks }: MyCode, { grid }: Failure, id: MistakeId): unknown {
  const words = verdictWords[app.language];
  const { title, wrong, mend } = mistakeWords[id][app.language];
  function watch(): void {
    checks.showGrid(code.problem, grid);
    app.session.playback.setMistake(id);
    explore(app);
  }
  return html`<details>
    <summary>${words.looksLike} <b>${title}</b></summary>
    <p>${wrong} ${mend} ${link(words.watchMistake, watch)}</p>
  </details>`;
}

/** What the check has earned the right to say about the cause. */
export function hintsOf(mode: MyCode): unknown[] {
  const { app, outcome, checks, code } = mode;
  const failure = outcome?.kind === "checked" && outcome.result.failure;
  if (!failure) return [];
  const words = verdictWords[app.language];
  const { verdict, run, slip, mistakes, cornerCase } = failure;
  const corner = cornerCase?.cases[0];
  return [
    slip && html`<p>${phrased(words.slip(slip))}</p>`,
    run.outOfRange &&
      run.ending !== "crash" &&
      html`<p>${phrased(words.outOfRange(run.outOfRange))}</p>`,
    verdict === "time-out" && html`<p>${words.slowness}</p>`,
    verdict === "endless-output" && html`<p>${words.flooding}</p>`,
    ...mistakes.map((id) => mistakeHint(mode, failure, id)),
    corner &&
      html`<p class="note">${words.alsoFails(sizeOf(corner))}
        ${link(words.runOnIt, () => {
          checks.showGrid(code.problem, corner);
          mode.run();
        })}</p>`,
  ].filter(Boolean);
}

import { html } from "lit/html.js";
import { explainCell } from "./explain-cell.ts";
import { explainStep } from "./explain-step.ts";
import type { Session } from "./session.ts";

/** What goes on at this step: for a mistake, whether the two searches have parted, and why. */
export function explainNow(session: Session): unknown {
  const { words, language, playback } = session;
  const { comparison, step } = playback;
  if (!comparison) return explainStep(session);
  const { wrong, mend } = comparison.words[language];
  if (comparison.parting < 0) return words.harmless;
  if (step < comparison.parting) return html`${explainStep(session)} ${words.together}`;
  return html`${step === comparison.parting ? html`<b>${words.parted}</b> ` : ""}${wrong} ${mend}`;
}

/** A figure has one line, for the cell that is pointed at or else for the step. */
export function explainInOneLine(session: Session): unknown {
  return (!session.playback.comparison && explainCell(session)) || explainNow(session);
}

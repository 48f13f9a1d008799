import { html } from "lit/html.js";
import { explainCell, nameOf } from "./explain-cell.ts";
import { explainStep } from "./explain-step.ts";
import { queuedOnlyBy, sidesOf } from "./picture.ts";
import type { Session } from "./session.ts";

/** What goes on at this step: for a mistake, whether the two searches have parted, and why. */
export function explainNow(session: Session): unknown {
  const { words, language, playback, board } = session;
  const { comparison, step } = playback;
  if (!comparison) return explainStep(session);
  const { wrong, mend } = comparison.words[language];
  if (!comparison.wrong.replay) return words.tooLargeToPlay;
  if (comparison.parting < 0) return words.harmless;
  if (step < comparison.parting) return html`${explainStep(session)} ${words.together}`;
  if (step > comparison.parting || !board) return `${wrong} ${mend}`;
  const [side] = sidesOf(session).filter((each) => queuedOnlyBy(each, comparison).length > 0);
  const where = side && words.onlyQueues[side](nameOf(board, queuedOnlyBy(side, comparison)[0]));
  return html`<b>${where ?? words.parted}</b> ${wrong} ${mend}`;
}

/** A figure has one line, for the cell that is pointed at or else for the step. */
export function explainInOneLine(session: Session): unknown {
  return (!session.playback.comparison && explainCell(session)) || explainNow(session);
}

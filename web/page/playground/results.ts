// In one column, what is pasted or pressed is a screen away from the board that it changes.
import type { App } from "./app.ts";

export const twoColumns: MediaQueryList = matchMedia("(min-width: 1000px)");

/** To the answer above the board, since the board may have yet to take its height. */
export function scrollToAnswer(): void {
  if (twoColumns.matches) return;
  document.querySelector(".answer, .results")?.scrollIntoView();
  // Until the user acts again, the answer is what stays in place while the page changes around it.
  const { classList } = document.body;
  classList.add("at-answer");
  for (const next of ["pointerdown", "keydown"]) {
    addEventListener(next, () => classList.remove("at-answer"), { once: true });
  }
}

function showFault({ textBox, report }: App): void {
  const block = twoColumns.matches ? "nearest" : "start";
  // The presentation view and an exercise's page have no box.
  if (textBox.element.isConnected) textBox.element.closest("section")?.scrollIntoView({ block });
  else if (textBox.error) report(textBox.error);
}

/** Brings into view what came of a paste or a file: its answer, or else its error. */
export function showWhatWasRead(app: App): void {
  const { textBox } = app;
  app.showInput(true);
  if (textBox.error) queueMicrotask(() => showFault(app));
  if (textBox.error || twoColumns.matches) return;
  // This puts a phone's keyboard away.
  textBox.element.blur();
  queueMicrotask(scrollToAnswer);
  if (readingNotes(app).length > 0) app.notify({ text: () => readingNotes(app).join(" ") });
}

/** What the reader assumed, or left out. */
export function readingNotes({ textBox, session, words }: App): string[] {
  const notes = textBox.messages.map((message) => session.phrase(message));
  return textBox.keptBudget ? [...notes, words.keptBudget(session.board?.grid.breaks ?? 0)] : notes;
}

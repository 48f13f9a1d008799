// A presenter's clicker is a keyboard of four or five keys.
import type { Board } from "../../board/board.ts";
import { firstStep } from "../../model/player.ts";
import type { App } from "../playground/app.ts";
import { isTyping } from "../playground/paste-and-drop.ts";

const pages: Record<string, number> = { PageDown: 1, PageUp: -1 };
const arrows: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function listenToClicker(app: App): void {
  /** Someone who has come to a control by Tab needs the arrows for it. */
  let isTabbing = false;
  /** The board whose search the clicker has stepped through. */
  let stepped: Board | undefined;

  function press(event: KeyboardEvent): boolean {
    const figure = app.exercise && document.querySelector("grid-wave");
    const { board, playback } = figure ? (figure as App["element"]).session : app.session;
    const isField = event
      .composedPath()
      .some((each) => (each as Element).matches?.(".field, [type=number]"));
    const count = pages[event.key] ?? (isTabbing || isField ? undefined : arrows[event.key]);
    // A clicker's "start the show" button sends F5, which would reload the page.
    if (event.key === "F5") void playback.toggle();
    else if (!count) return false;
    // A board opens on its answer, and the first click takes it to the start.
    else if (count > 0 && playback.atEnd && !playback.hidden && board !== stepped)
      void playback.seek(firstStep);
    else void playback.move(count);
    stepped = board;
    // Or the key would put a ring round whatever the mouse last touched.
    if (!isTabbing && !figure) (document.activeElement as HTMLElement | null)?.blur();
    return true;
  }

  addEventListener("pointerdown", () => (isTabbing = false), { capture: true });
  // Before the board, which would move its cursor, and a list, which would change its choice.
  addEventListener(
    "keydown",
    (event) => {
      isTabbing ||= event.key === "Tab";
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isTyping(event);
      if (!app.presenting || app.codeMode || !isPlain || document.querySelector("dialog[open]"))
        return;
      if (!press(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

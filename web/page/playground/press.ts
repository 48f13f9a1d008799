// A press takes the focus from a field, whose new value may move the panels. The release would
// then land on something else, and the click be lost. So the page holds still in between.

/** What acts on its release. A board and a slider act while they are held. */
const clicked = "button, a, summary, [type=checkbox], label:has([type=checkbox])";

/** A disabled button, a drag, a menu or another window may keep `mouseup` from the page. */
const endings = ["mouseup", "pointerup", "dragstart", "contextmenu", "keydown", "blur"];

let released: Promise<unknown> = Promise.resolve();

// A tap sends the mouse's events too, and the focus moves with them.
addEventListener("mousedown", ({ target }) => {
  if (!(target as Element).closest?.(clicked)) return;
  const press = new AbortController();
  released = new Promise((release) => {
    for (const ending of endings) addEventListener(ending, release, { signal: press.signal });
  }).then(() => press.abort());
});

/** Acts in a microtask, or at the end of a press: after its target is settled, and before its click. */
export function whenUnpressed(act: () => void): void {
  void released.then(act);
}

// `gridwave.js`: the element, for a page that has text of its own around it.
import "../engine/use-whole.ts";
import "./index.ts";
import { cellAt, contains, positionsIn } from "../board/board.ts";
import { GridWave } from "./grid-wave.ts";

async function drive(figure: GridWave, keys: URLSearchParams): Promise<void> {
  const { session } = figure;
  const { playback } = session;
  figure.scrollIntoView({ block: "nearest" });
  if (!session.isSolved) {
    await new Promise((solved) => figure.addEventListener("solve", solved, { once: true }));
  }
  const grid = session.board?.grid;
  const [at] = positionsIn(keys.get("cell") ?? "");
  const step = keys.get("step") ?? "";
  if (/^(\d+|end)$/.test(step)) void playback.seek(step === "end" ? Infinity : Number(step));
  // The cell's text would stand in for every sentence of a search that went on.
  else if (playback.playing) playback.cue(playback.step);
  session.pointing.at(grid && at && contains(grid, at) ? cellAt(grid, at) : -1);
}

/** A link in the text, such as `#maze?step=12&cell=1,2`, drives the figure whose id it names. */
function followProseLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin + link.pathname !== location.origin + location.pathname) return;
  const [id, keys] = link.hash.slice(1).split("?");
  // An id in Korean is percent-encoded in an address.
  const figure = keys && document.getElementById(new URLSearchParams(`id=${id}`).get("id") ?? "");
  if (!(figure instanceof GridWave)) return;
  event.preventDefault();
  void drive(figure, new URLSearchParams(keys));
}

// In the capture phase, so that a site's router finds the click already dealt with.
addEventListener("click", followProseLink, true);

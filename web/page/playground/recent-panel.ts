import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { problemNames } from "../../content/problems/names.ts";
import type { Board } from "../../state/board.ts";
import type { Saved } from "../../state/saved-boards.ts";
import { floorDigit } from "../../state/tiles.ts";
import type { App } from "./app.ts";
import { reopen } from "./opening.ts";

const mostSide = 32;

/** All that is not open ground, in the top left of the grid. */
function thumbnail({ problem, grid }: Board): TemplateResult {
  const [rows, cols] = [Math.min(grid.rows, mostSide), Math.min(grid.cols, mostSide)];
  let filled = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (grid.cells[row * grid.cols + col] !== floorDigit(problem))
        filled += `M${col} ${row}h1v1h-1z`;
    }
  }
  return html`<svg class="thumbnail" viewBox="0 0 ${cols} ${rows}" aria-hidden="true">
    <rect width=${cols} height=${rows}/><path d=${filled}/></svg>`;
}

function entry(app: App, { board, source, time }: Saved): TemplateResult {
  const { words, language } = app;
  const { problem, grid } = board;
  const today = new Date(time).toDateString() === new Date().toDateString();
  const when = new Date(time).toLocaleString(
    language,
    today ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
  const count = source?.cases.length ?? 1;
  const size = count > 1 ? words.gridCount(count) : `${grid.rows} × ${grid.cols}`;
  return html`<li><button class="quiet" @click=${() => reopen(app, board)}>
    ${guard([board], () => thumbnail(board))}
    <span>${problemNames[problem.id].label}<small>${size} · ${when}</small></span></button></li>`;
}

export function recentPanel(app: App): unknown {
  const { boards, words, language } = app;
  return guard([boards.list, language], () => {
    const { recent } = boards;
    if (recent.length === 0) return nothing;
    return html`<section class="recent">
      <h2 id="recent">${words.recent}</h2>
      <ul aria-labelledby="recent">${recent.map((saved) => entry(app, saved))}</ul>
    </section>`;
  });
}

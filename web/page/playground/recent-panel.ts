import { guard } from "lit/directives/guard.js";
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { type Board, goalOf, startOf } from "../../board/board.ts";
import { largestOf } from "../../board/solved.ts";
import { floorDigit, looksLike, type Role } from "../../board/tiles.ts";
import { problemWords } from "../../families/problems.ts";
import type { Saved } from "../../model/saved-boards.ts";
import type { App } from "./app.ts";
import { open } from "./opening.ts";
import { scrollToAnswer } from "./scrolling.ts";

const mostSide = 32;

const colours: Partial<Record<Role, string>> = { source: "bad", start: "link", goal: "link" };

/** All that is not open ground, in the top left of the grid. The higher on a scale, the stronger. */
function thumbnail(board: Board): TemplateResult {
  const { problem, grid } = board;
  const [rows, cols] = [Math.min(grid.rows, mostSide), Math.min(grid.cols, mostSide)];
  const ends = problem.takesEnds ? [startOf(grid), goalOf(grid)] : [];
  const [roles, highest] = [looksLike(problem), largestOf(grid.cells)];
  const paths = new Map<string, string>();
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = row * grid.cols + col;
      const digit = grid.cells[cell];
      const role = ends.includes(cell) ? "start" : roles[digit];
      if (role === "floor" && digit === floorDigit(problem)) continue;
      const style = `fill:var(--${colours[role] ?? "muted"});opacity:${role === "floor" ? digit / highest : 1}`;
      paths.set(style, `${paths.get(style) ?? ""}M${col} ${row}h1v1h-1z`);
    }
  }
  return html`<svg class="thumbnail" viewBox="0 0 ${cols} ${rows}" aria-hidden="true">
    <rect width=${cols} height=${rows}/>${[...paths].map(([style, path]) => svg`<path d=${path} .style=${style}/>`)}</svg>`;
}

function entry(app: App, { board, source, time, unread }: Saved): TemplateResult {
  const { words, language } = app;
  const { problem, grid } = board;
  const today = new Date(time).toDateString() === new Date().toDateString();
  const when = new Date(time).toLocaleString(
    language,
    today ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
  const count = source?.cases.length ?? 1;
  const size = count > 1 ? words.gridCount(count) : `${grid.rows} × ${grid.cols}`;
  const what = unread ? words.textWithFault : size;
  return html`<li><button class="quiet" @click=${() => open(app, async () => board, scrollToAnswer)}>
    ${guard([board], () => thumbnail(board))}
    <span>${problemWords[problem.id].label}<small>${what} · ${when}</small></span></button></li>`;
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

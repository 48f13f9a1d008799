import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { shownMoment } from "../../element/picture.ts";
import { cross, foldedCorner } from "../../render/draw-cells.ts";
import { house } from "../../render/draw-marks.ts";
import { type Board, budgetOf, opensAWall } from "../../state/board.ts";
import { along, Tone } from "../../state/tones.ts";
import type { App } from "./app.ts";

export function legend({ words: { legend: names }, session }: App, board: Board): TemplateResult {
  const { palette, differing } = session;
  const { problem } = board;
  const playing = shownMoment(session, "right") !== undefined;

  const tile = (fill: string, mark: unknown = nothing): TemplateResult =>
    html`<svg viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="5" fill=${fill}/>${mark}</svg>`;
  const toned = (tone: number, mark?: unknown): TemplateResult => tile(palette.fills[tone], mark);
  const shape = (path: string, fill: string): unknown => svg`<path d=${path} fill=${fill}/>`;
  const frame = (colour: string, dashes = "none"): unknown =>
    svg`<rect x="1.5" y="1.5" width="21" height="21" rx="4" fill="none" stroke=${colour} stroke-width="3" stroke-dasharray=${dashes}/>`;
  const ramp = (first: number): unknown => [0, 0.5, 1].map((share) => toned(along(first, share)));

  const entries: [picture: unknown, name: string][] = [];
  if (problem.kind === "path") {
    const breaks = budgetOf(board) > 0;
    entries.push([ramp(Tone.Wave), breaks ? names.unbroken : names.near]);
    if (breaks) {
      const fold = shape(foldedCorner, palette.fold);
      entries.push([toned(along(Tone.AfterBreak, 0.7), fold), names.afterBreak]);
      entries.push([toned(Tone.Broken, frame(palette.ink, "4 3")), names.broken]);
      if (playing) entries.push([toned(Tone.Entered), names.entered]);
    }
    entries.push([tile("none", shape("M0 9h24v6H0z", palette.path)), names.path]);
  } else if (problem.kind === "regions") {
    entries.push([[0, 1, 2].map((shade) => toned(Tone.Region + shade)), names.regions]);
    if (opensAWall(problem)) {
      entries.push([toned(Tone.Wall), problem.open ? names.wallReach : names.wallDigit]);
      if (!playing) entries.push([toned(Tone.Wall, frame(palette.path)), names.joinsMost]);
    }
  } else {
    entries.push(
      [ramp(Tone.Heat), names.total],
      [tile(palette.path, shape(house, palette.background)), names.best],
      [tile("none", frame(palette.path)), names.tie],
      [toned(Tone.Dropped, shape(cross, palette.obstacle)), names.dropped],
    );
  }
  if (playing) entries.push([tile("none", frame(palette.queue)), names.queued]);
  if (differing?.length) entries.push([tile("none", frame(palette.wrong)), names.differs]);
  return html`<ul class="legend">${entries.map(([picture, name]) => html`<li>${picture}<span>${name}</span></li>`)}</ul>`;
}

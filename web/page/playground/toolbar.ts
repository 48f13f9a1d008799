import { html, nothing, type TemplateResult } from "lit/html.js";
import tower from "lucide-static/icons/building.svg";
import eraser from "lucide-static/icons/eraser.svg";
import hand from "lucide-static/icons/hand.svg";
import redo from "lucide-static/icons/redo-2.svg";
import scan from "lucide-static/icons/scan.svg";
import square from "lucide-static/icons/square.svg";
import undo from "lucide-static/icons/undo-2.svg";
import zoomIn from "lucide-static/icons/zoom-in.svg";
import zoomOut from "lucide-static/icons/zoom-out.svg";
import { icon } from "../../element/markup.ts";
import type { Tool } from "../../element/session.ts";
import type { Problem } from "../../engine/problems.ts";
import { type Board, budgetOf } from "../../state/board.ts";
import type { App } from "./app.ts";
import { iconButton, select } from "./controls.ts";
import { fillsRegions } from "./problem-panel.ts";

const icons: Record<Tool, string> = { wall: square, building: tower, erase: eraser, inspect: hand };

export const toolsOf = ({ kind }: Problem): Tool[] =>
  kind === "house" ? ["building", "wall", "erase", "inspect"] : ["wall", "erase", "inspect"];

export function chooseTool({ session }: App, tool: Tool): void {
  session.tool = tool;
  session.changed();
}

function toolButton(app: App, problem: Problem, tool: Tool): TemplateResult {
  const { words, session } = app;
  const names = { ...words.tool };
  if (problem.kind === "house") names.wall = words.obstacleTool;
  if (fillsRegions(problem)) [names.wall, names.erase] = [words.emptyTool, words.fillTool];
  return html`<button class="tool ${tool}" aria-pressed=${session.tool === tool} aria-label=${names[tool]}
    title=${tool === "inspect" ? words.inspectHint : names[tool]}
    @click=${() => chooseTool(app, tool)}>${icon(icons[tool])}<span>${names[tool]}</span></button>`;
}

function layers({ words, session }: App, board: Board): TemplateResult {
  const { playback } = session;
  const count = playback.replay?.layers ?? Math.min(budgetOf(board), 10) + 1;
  const choices = Array.from({ length: count }, (_, broken): [number, string] => [
    broken,
    words.brokenCount(broken),
  ]);
  choices.unshift([-1, words.allLayers]);
  const chosen = playback.layer ?? -1;
  function choose(layer: number): void {
    playback.layer = layer < 0 ? undefined : layer;
    void playback.load();
    session.changed();
  }
  const buttons = choices.map(
    ([
      layer,
      text,
    ]) => html`<button aria-pressed=${layer === chosen} ?disabled=${playback.unavailable}
      @click=${() => choose(layer)}>${text}</button>`,
  );
  return html`<div class="row layers" role="group" aria-label=${words.layer}>
    <span>${words.layer}</span>
    ${count > 2 ? select(words.layer, choices, chosen, choose) : html`<div class="joined">${buttons}</div>`}
  </div>`;
}

export function toolbar(app: App, board: Board): TemplateResult {
  const { words, session, element } = app;
  const { history, playback } = session;
  const zoom = (factor: number) => (): void => {
    for (const canvas of element.boards.both) canvas.zoom(factor);
  };
  const leave = html`<button class="leave" @click=${() => playback.setMistake(undefined)}>${words.leaveMistake}</button>`;
  const hasLayers = board.problem.kind === "path" && budgetOf(board) > 0;
  return html`<div class="toolbar">
    <div class="joined" role="group" aria-label=${words.tools}>
      ${toolsOf(board.problem).map((tool) => toolButton(app, board.problem, tool))}
    </div>
    <div class="joined history">
      ${iconButton(undo, words.undo, () => session.undo(), { disabled: !history.canUndo })}
      ${iconButton(redo, words.redo, () => session.redo(), { disabled: !history.canRedo })}
    </div>
    ${playback.mistake ? leave : hasLayers ? layers(app, board) : nothing}
    <div class="joined zoom">
      ${iconButton(zoomOut, words.zoomOut, zoom(1 / 1.5))}
      ${iconButton(zoomIn, words.zoomIn, zoom(1.5))}
      ${iconButton(scan, words.fit, zoom(0))}
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from "lit/html.js";
import tower from "lucide-static/icons/building.svg";
import dot from "lucide-static/icons/circle-dot.svg";
import door from "lucide-static/icons/door-closed.svg";
import eraser from "lucide-static/icons/eraser.svg";
import flag from "lucide-static/icons/flag.svg";
import hand from "lucide-static/icons/hand.svg";
import key from "lucide-static/icons/key-round.svg";
import mountain from "lucide-static/icons/mountain.svg";
import redo from "lucide-static/icons/redo-2.svg";
import scan from "lucide-static/icons/scan.svg";
import square from "lucide-static/icons/square.svg";
import undo from "lucide-static/icons/undo-2.svg";
import zoomIn from "lucide-static/icons/zoom-in.svg";
import zoomOut from "lucide-static/icons/zoom-out.svg";
import { mostRacers, racersOf, racing, type SearchOptions } from "../../board/algorithms.ts";
import type { Board } from "../../board/board.ts";
import { brushesOf, floorDigit, looksLike, type Role } from "../../board/tiles.ts";
import { sourceShapes } from "../../board/tones.ts";
import { layersOffered } from "../../display/layers.ts";
import { sidesOf } from "../../display/scenes.ts";
import { iconButton, select } from "../../element/controls.ts";
import { icon } from "../../element/markup.ts";
import { algorithms } from "../../engine/generated/algorithms.ts";
import type { Problem } from "../../engine/problems.ts";
import type { Algorithm } from "../../engine/types.ts";
import type { Layers } from "../../families/common/view.ts";
import type { Layer } from "../../links/keys.ts";
import type { Tool } from "../../model/session.ts";
import { pieceOf } from "../../render/draw-marks.ts";
import type { Palette } from "../../render/palette.ts";
import { algorithmNames, choiceWords } from "../../words/algorithms.ts";
import type { App } from "./app.ts";

const roleIcons: Record<Role, string> = {
  floor: square,
  wall: square,
  source: tower,
  start: dot,
  goal: flag,
  key,
  door,
};

function iconOf({ id, takesAlgorithm, tiles }: Problem, role: Role, digit: number): string {
  if (role === "floor" && takesAlgorithm) return mountain;
  const lever = role === "key" && tiles[digit].unique && pieceOf(tiles[digit]);
  if (lever) return `<path d="${lever.shape}" fill="currentColor" stroke="none"/>`;
  const shape = role === "source" && sourceShapes[id];
  if (!shape) return roleIcons[role];
  return `<path d="${shape}" transform="matrix(1.4 0 0 1.4 -4.8 -4.8)" fill="currentColor" fill-rule="evenodd" stroke="none"/>`;
}

/** An icon of a tile's colour, with its letter. */
const tileIcon = ({ fills, inks }: Palette, tone: number, letter: string): string =>
  `<g stroke="none"><rect width="24" height="24" rx="5" fill="${fills[tone]}"/>
    <text x="12" y="18" font-size="17" text-anchor="middle" fill="${inks[tone]}">${letter}</text></g>`;

/** In the order of their buttons, and of the number keys. */
export const toolsOf = (problem: Problem): Tool[] => [
  ...brushesOf(problem).map(([digit]) => digit),
  "inspect",
];

function toolButton(
  app: App,
  tool: Tool,
  look: string,
  name: string,
  shapes: string,
): TemplateResult {
  return html`<button class="tool ${look}" aria-pressed=${app.session.tool === tool} aria-label=${name}
    title=${tool === "inspect" ? app.words.inspectHint : name}
    @click=${() => app.session.chooseTool(tool)}>${icon(shapes)}<span>${name}</span></button>`;
}

/** A brush with many tiles has a list of them, while it is in hand. */
function brush(app: App, problem: Problem, digits: number[]): TemplateResult {
  const { words, session } = app;
  const digit = digits.find((each) => each === session.tool) ?? digits[0];
  const [role, { token }] = [looksLike(problem)[digit], problem.tiles[digit]];
  const erases = digit === floorDigit(problem);
  const name = session.view?.brush(digit) ?? (erases ? words.erase : token);
  const tone = session.view?.brushTone?.(digit);
  const plain = erases ? eraser : iconOf(problem, role, digit);
  const shapes = tone ? tileIcon(session.palette, tone, token) : plain;
  const button = toolButton(app, digit, role, name, shapes);
  if (digits.length === 1 || digit !== session.tool) return button;
  const choices = digits.map((each): [number, string] => [each, problem.tiles[each].token]);
  return html`${button}${select(name, choices, digit, (each) => session.chooseTool(each))}`;
}

function layerChoice({ words, session }: App, layers: Layers): TemplateResult {
  const { playback } = session;
  // Waves are an author's choice. The playground only offers the way back from one.
  if (layers.areWaves && playback.view.wave === undefined) return html``;
  const offered = new Set(layersOffered(layers, playback.replay));
  if (playback.layer !== undefined) offered.add(playback.layer);
  const choices = [...offered].map((layer): [Layer, string] => [layer, layers.name(layer)]);
  if (playback.sideBySide) choices.unshift(["all", words.sideBySide]);
  choices.unshift([-1, words.allLayers]);
  const chosen = playback.layer ?? (playback.sideBySide ? "all" : -1);
  const choose = (layer: Layer): void =>
    playback.setLayers(layer === -1 ? {} : { [layers.areWaves ? "wave" : "layer"]: layer });
  return html`<label class="row layers">${words.layer} ${select(words.layer, choices, chosen, choose)}</label>`;
}

export function toolbar(app: App, board: Board): TemplateResult {
  const { words, session, element } = app;
  const { history, playback, view } = session;
  const zoom = (factor: number) => (): void => {
    for (const canvas of element.boards.both) canvas.zoom(factor);
  };
  const wantsZoom = sidesOf(session).some((side) => element.boards[side].wantsZoom);
  const leave = html`<button class="leave" @click=${() => playback.setMistake(undefined)}>${words.leaveMistake}</button>`;
  return html`<div class="toolbar">
    <div class="joined" role="group" aria-label=${words.tools}>
      ${brushesOf(board.problem).map((digits) => brush(app, board.problem, digits))}
      ${toolButton(app, "inspect", "inspect", words.inspect, hand)}
    </div>
    <div class="joined history ${history.canUndo || history.canRedo ? "" : "idle"}">
      ${iconButton(undo, words.undo, () => session.undo(), { disabled: !history.canUndo })}
      ${iconButton(redo, words.redo, () => session.redo(), { disabled: !history.canRedo })}
    </div>
    ${playback.mistake ? leave : view?.layers && !view.gauge ? layerChoice(app, view.layers) : nothing}
    <div class="joined zoom ${wantsZoom ? "" : "idle"}">
      ${iconButton(zoomOut, words.zoomOut, zoom(1 / 1.5))}
      ${iconButton(zoomIn, words.zoomIn, zoom(1.5))}
      ${iconButton(scan, words.fit, zoom(0))}
    </div>
  </div>`;
}

/** Alone, a button picks its algorithm. In a race, it enters or withdraws it. */
export function algorithmBar({ language, session }: App, { problem, grid }: Board): unknown {
  if (!problem.takesAlgorithm) return nothing;
  const words = choiceWords[language];
  const racers = racersOf(grid);
  const isRace = racers.length > 1;
  const set = (options: SearchOptions): void =>
    session.edit({ problem, grid: { ...grid, ...options } });

  function choose(name: Algorithm): void {
    if (isRace && racers.includes(name)) set(racing(racers.filter((other) => other !== name)));
    else if (isRace) set(racing([...racers, name]));
    else if (name !== racers[0]) set(racing([name]));
  }

  function toggleRace(): void {
    const [first] = racers;
    set(racing(isRace ? [first] : [first, first === "dijkstra" ? "astar" : "dijkstra"]));
  }

  const buttons = algorithms.map(
    (name) => html`<button aria-pressed=${racers.includes(name)} title=${words.hints[name]}
      ?disabled=${racers.length === mostRacers && !racers.includes(name)}
      @click=${() => choose(name)}>${algorithmNames[language][name]}</button>`,
  );
  return html`<div class="toolbar algorithms ${isRace ? "race" : ""}">
    <div class="joined" role="group" aria-label=${words.algorithm}>${buttons}</div>
    <button aria-pressed=${isRace} title=${words.raceHint} @click=${toggleRace}>${words.race}</button>
    <button aria-pressed=${!!grid.diagonal} title=${words.diagonalHint}
      @click=${() => set({ diagonal: !grid.diagonal || undefined })}>${words.diagonal}</button>
  </div>`;
}

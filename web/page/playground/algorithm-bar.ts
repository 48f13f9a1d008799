import { html, nothing } from "lit/html.js";
import { algorithms } from "../../engine/generated/algorithms.ts";
import type { Algorithm } from "../../engine/types.ts";
import { mostRacers, racersOf, racing, type SearchOptions } from "../../model/algorithms.ts";
import type { Board } from "../../model/board.ts";
import { algorithmNames, choiceWords } from "../../words/algorithms.ts";
import type { App } from "./app.ts";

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

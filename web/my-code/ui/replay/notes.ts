// What is said under a replay, or in place of one.
import { html, nothing } from "lit/html.js";
import { notDownloaded } from "../../../element/on-demand.ts";
import { saveFile } from "../../../page/save-file.ts";
import { paletteOf } from "../../../render/palette.ts";
import { number } from "../../../words/language.ts";
import { replayWords } from "../../words/replay.ts";
import type { Program } from "../code.ts";
import { link, phrased } from "../markup.ts";
import type { MyCode } from "../my-code.ts";
import type { Player } from "./player.ts";
import { replayPoster } from "./poster.ts";
import { storyOf } from "./story.ts";

async function saveGif({ app }: MyCode, player: Player, program: Program): Promise<void> {
  if (player.gifProgress !== undefined) return;
  const onProgress = (fraction?: number): void => {
    player.gifProgress = fraction;
    app.changed();
  };
  onProgress(0);
  const { cellSteps, place } = player.replay;
  const timeline = {
    last: player.last,
    levels: Int32Array.from(cellSteps),
    pause: place?.step ?? -1,
  };
  const poster = replayPoster(player, program, app.language, paletteOf(app.theme));
  try {
    const { makeGif } = await import("../../../page/share/gif.ts");
    saveFile(
      `gridwave-${program.problem}-bug.gif`,
      await makeGif(poster, timeline, { onProgress }),
    );
  } catch {
    app.report(notDownloaded);
  }
  onProgress();
}

/** The sentence on the place, or the reason why there is none. */
export function replayStory(mode: MyCode): unknown {
  const { app, showing } = mode;
  if (!showing || showing.status === "stopped") return undefined;
  const words = replayWords[app.language];
  const { status, player, attempt } = showing;
  if (status === "tracing") {
    return html`<div class="working"><span class="note">${words.tracing}</span>
      <progress aria-label=${words.tracing}></progress>
      <button class="small" @click=${() => mode.replays.stop()}>${mode.words.stop}</button></div>`;
  }
  if (!player)
    return html`<p class="note">${status === "tooLarge" ? words.tooLarge : words.untraced}</p>`;
  const { replay } = player;
  const story = storyOf(replay, app.language);
  const notes = [
    !story && attempt.verdict === "wrong-answer" && !attempt.unfair && words.noPlace,
    replay.tables.length === 0 && !replay.frontier && words.nothingFound,
    replay.capped && words.capped(number(replay.steps)),
  ].filter(Boolean);
  if (!story && notes.length === 0) return undefined;
  return html`${story ? html`<p role="status">${phrased(story)}</p>` : nothing}
    ${notes.length > 0 ? html`<p class="note">${notes.join(" ")}</p>` : nothing}`;
}

export function replayLinks(mode: MyCode): unknown {
  const { app, showing, replays, outcome } = mode;
  const player = showing?.player;
  if (!player || !outcome) return undefined;
  const words = replayWords[app.language];
  const { gifProgress, replay } = player;
  const { place } = replay;
  const toggle = (): void =>
    mode.change(() => {
      player.pause();
      replays.editing = !replays.editing;
    });
  const gif =
    gifProgress === undefined ? words.saveGif : words.makingGif(Math.round(100 * gifProgress));
  return html`<div class="row replay-links">
    ${link(replays.editing ? words.watch : words.editGrid, toggle)}
    ${link(gif, () => saveGif(mode, player, outcome.program))}
    ${place && mode.player ? link(words.toPlace, () => player.seek(place.step)) : nothing}
  </div>`;
}

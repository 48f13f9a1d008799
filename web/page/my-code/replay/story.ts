import { number } from "../../../content/board.en.ts";
import type { Language } from "../../../content/language.ts";
import { type Phrase, say } from "../../../content/my-code/phrase.ts";
import { placeWords } from "../../../content/my-code/places.ts";
import { replayWords } from "../../../content/my-code/replay.ts";
import type { Replay } from "../../../replay/types.ts";
import { positionOf } from "../../../state/board.ts";
import { sizeOf } from "../markup.ts";

const total = (counts: Int32Array): string => number(counts.reduce((sum, count) => sum + count, 0));

/** What the replay shows of the bug, if it shows anything. */
export function storyOf(replay: Replay, language: Language): Phrase | undefined {
  const { grid, place, visits, capped } = replay;
  if (place) return placeWords[language](place, (cell) => `(${positionOf(grid, cell).join(", ")})`);
  return (
    visits &&
    say`${replayWords[language].visits(sizeOf(grid), total(visits.own), total(visits.right), capped)}`
  );
}

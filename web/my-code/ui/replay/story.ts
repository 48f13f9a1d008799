import { positionOf } from "../../../model/board.ts";
import type { Language } from "../../../words/language.ts";
import { number } from "../../../words/language.ts";
import type { ProgramReplay } from "../../explain/replay.ts";
import { type Phrase, say, sizeOf } from "../../words/phrase.ts";
import { placeWords } from "../../words/places.ts";
import { replayWords } from "../../words/replay.ts";

const total = (counts: Int32Array): string => number(counts.reduce((sum, count) => sum + count, 0));

/** What the replay shows of the bug, if it shows anything. */
export function storyOf(replay: ProgramReplay, language: Language): Phrase | undefined {
  const { grid, place, visits, capped } = replay;
  if (place) return placeWords[language](place, (cell) => `(${positionOf(grid, cell).join(", ")})`);
  return (
    visits &&
    say`${replayWords[language].visits(sizeOf(grid), total(visits.own), total(visits.right), capped)}`
  );
}

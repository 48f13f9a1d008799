// The two layers of the search, and their colours. The worker uses these too.
import type { Replay } from "../../board/replay.ts";
import { fireTone } from "../../board/tones.ts";
import { type EntryTone, plainWave } from "../common/wave.ts";

export const Layer = { Fire: 0, Runner: 1 } as const;

export const ownTone: EntryTone = (replay, entry) =>
  replay.layer[entry] === Layer.Fire
    ? fireTone(replay.cost[entry], replay.deepest)
    : plainWave(replay, entry);

/** A cell keeps the colour of whoever came first. */
export const firstTone = (replay: Replay, entry: number): number =>
  ownTone(replay, replay.first[replay.cell[entry]]);

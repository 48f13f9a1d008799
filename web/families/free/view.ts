import type { Board } from "../../model/board.ts";
import type { Language } from "../../words/language.ts";
import type { View } from "../common/view.ts";
import { raceView } from "./race.ts";
import { soloView } from "./solo.ts";

export const view = (board: Board, language: Language): View =>
  (board.grid.rivals ? raceView : soloView)(board, language);

import type { Language } from "../../content/language.ts";
import type { Board } from "../../state/board.ts";
import type { View } from "../common/view.ts";
import { raceView } from "./race.ts";
import { soloView } from "./solo.ts";

export const view = (board: Board, language: Language): View =>
  (board.grid.rivals ? raceView : soloView)(board, language);

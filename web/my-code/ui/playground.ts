import type { TemplateResult } from "lit/html.js";
import type { Board } from "../../board/board.ts";
import type { Problem } from "../../engine/problems.ts";
import type { Timeline } from "../../model/player.ts";
import type { Progress } from "../../model/progress.ts";
import type { SavedCode } from "../../model/saved-code.ts";
import type { Session } from "../../model/session.ts";
import type { Source } from "../../model/source.ts";
import type { Theme } from "../../render/palette.ts";
import type { Poster } from "../../render/surface.ts";
import type { Language } from "../../words/language.ts";

interface Still {
  format: "png" | "svg";
  step: number;
}

interface Film {
  format: "gif";
  timeline: Timeline;
  onProgress(fraction: number): void;
}

/** All that My code knows of the page around it, which hands this in. */
export interface Playground {
  readonly session: Session;
  readonly savedCode: SavedCode;
  readonly progress: Progress;
  /** My code is the mode on show. */
  readonly isOpen: boolean;
  readonly language: Language;
  readonly theme: Theme;
  /** The text that the board was read from, with its other cases. */
  readonly source: Source | undefined;
  /** The text box holds something that is no grid. */
  readonly hasBadText: boolean;
  /** Matches where the editor and the results stand side by side. */
  readonly twoColumns: MediaQueryList;
  /** The board with its tools, and its text box. */
  drawing(): TemplateResult;
  /** A small picture of a problem's first example. */
  thumbnail(problem: Problem): unknown;
  notify(notice: { text(): string; bad?: boolean }): void;
  report(error: unknown): void;
  copy(text: string): void;
  /** Shows a board in place of the user's own, which stays saved. */
  show(board: Board, source?: Source): void;
  showCase(index: number): void;
  chooseProblem(problem: Problem): void;
  /** Reads a grid from a text. */
  openText(text: string): void;
  /** Asks for a file, and opens it as a drop would. */
  pickFile(): void;
  saveBackup(): void;
  /** Leaves My code. */
  explore(): void;
  saveFile(name: string, content: Blob): void;
  /** Saves a still of one step, or a GIF of a whole timeline. `name` has no ending. */
  savePicture(name: string, poster: Poster, as: Still | Film): Promise<void>;
}

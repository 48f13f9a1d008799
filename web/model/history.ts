import type { Board } from "../board/board.ts";

/** The oldest boards are forgotten once the kept ones pass this many bytes. */
const mostBytes = 256 << 20;

export class History {
  readonly #past: Board[] = [];
  #future: Board[] = [];
  #gesture?: object;
  /** What could be redone before the gesture began. */
  #futureBefore: Board[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Keeps the board that an edit replaces. Edits of one gesture, such as a stroke, undo as one. */
  remember(replaced: Board, gesture?: object): void {
    if (gesture && gesture === this.#gesture) return;
    [this.#futureBefore, this.#future] = [gesture ? this.#future : [], []];
    this.#gesture = gesture;
    this.#past.push(replaced);
    let bytes = this.#past.reduce((sum, board) => sum + board.grid.cells.length, 0);
    while (bytes > mostBytes) bytes -= this.#past.shift()?.grid.cells.length ?? bytes;
  }

  clear(): void {
    this.#past.length = this.#future.length = 0;
    this.#gesture = undefined;
  }

  undo(current: Board): Board {
    return this.#move(this.#past, this.#future, current);
  }

  redo(current: Board): Board {
    return this.#move(this.#future, this.#past, current);
  }

  /** Takes back a gesture that turned out to be no edit, such as the first finger of a pinch. */
  retract(gesture: object): Board | undefined {
    if (gesture !== this.#gesture) return undefined;
    this.#gesture = undefined;
    this.#future = this.#futureBefore;
    return this.#past.pop();
  }

  #move(from: Board[], to: Board[], current: Board): Board {
    this.#gesture = undefined;
    const board = from.pop();
    if (board) to.push(current);
    return board ?? current;
  }
}

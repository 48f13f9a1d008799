import { setOptions } from "../../element/attributes.ts";
import type { GridWave } from "../../element/grid-wave.ts";
import type { Session } from "../../element/session.ts";
import type { Board } from "../../state/board.ts";
import type { Linked } from "../../state/link.ts";
import type { PlaybackView } from "../../state/link-keys.ts";
import type { Solved } from "../../state/solved.ts";

/** What an author adds to a figure, to make a point with it. */
export type Point = Pick<Linked, "answer" | "marks" | "layer" | "wave" | "show" | "caption">;

/** What the dialog makes a link, a snippet or a picture of. */
export type Shared = Pick<
  Preview,
  "figure" | "session" | "board" | "view" | "point" | "step" | "id"
>;

/**
 * The live figure in the share dialog, and what is shared: the playground's board and view at
 * first, and then whatever the user draws or scrubs to here.
 */
export class Preview {
  readonly figure: GridWave = document.createElement("grid-wave") as GridWave;
  /** Has the answer and the recording of `board`. */
  session: Session;
  board: Board;
  /** The step to open at, if there is one on offer, and whether the user wants it. */
  step: PlaybackView["step"];
  atStep = true;
  point: Point;
  /** The figure's id, if the author wants links to it from the text. */
  id?: string;
  readonly #opened: PlaybackView;
  #solved?: Solved;

  constructor(session: Session, board: Board, changed: () => void) {
    this.session = session;
    this.board = board;
    this.#opened = session.playback.view;
    const { step, answer, marks, layer, wave } = this.#opened;
    this.step = step;
    this.point = { answer, marks, layer, wave };
    this.figure.describe = async () => ({ board, messages: [] });
    // Once the figure has settled, since a new board and its step arrive one after the other.
    this.figure.session.addEventListener("change", () =>
      queueMicrotask(() => this.#follow() && changed()),
    );
  }

  get view(): PlaybackView & Point {
    return { ...this.#opened, ...this.point, step: this.atStep ? this.step : undefined };
  }

  /** The figure's Reset goes back to what the dialog opened with. */
  setOptions(options: Linked): void {
    const stopsPlaying = this.figure.hasAttribute("autoplay") && !options.autoplay;
    const hides = this.figure.getAttribute("answer") !== (options.answer ?? null);
    setOptions(this.figure, { ...options, step: this.#opened.step });
    if (stopsPlaying || hides) this.figure.session.playback.cue(this.view.step);
  }

  /** The playground's own session knows nothing of the point, so the figure's takes over. */
  say(change: Point): void {
    this.point = { ...this.point, ...change };
    this.session = this.figure.session;
  }

  toggleStep(): void {
    this.atStep = !this.atStep;
    this.figure.session.playback.cue(this.view.step);
  }

  /** Tells whether the user has changed what the figure shows. */
  #follow(): boolean {
    const { session } = this.figure;
    const { board, playback } = session;
    if (!board) return false;
    const { step } = playback.view;
    // A figure that plays by itself is shared from where it sets off.
    const ranByItself = playback.movedByClock && this.figure.hasAttribute("autoplay");
    const moved = step !== this.view.step && !ranByItself;
    const revealed = !!this.point.answer && !playback.hidden;
    const solvedAnew = session === this.session && session.solved !== this.#solved;
    this.#solved = session.solved;
    if (!moved && !revealed && !solvedAnew && board.grid === this.board.grid) return false;
    if (revealed) this.say({ answer: undefined });
    if (moved) [this.step, this.atStep] = [step, true];
    this.session = session;
    this.board = board;
    return true;
  }
}

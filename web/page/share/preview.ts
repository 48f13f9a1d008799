import type { Board } from "../../board/board.ts";
import type { Solved } from "../../board/solved.ts";
import { setOptions } from "../../element/attributes.ts";
import type { GridWave } from "../../element/grid-wave.ts";
import type { PlaybackView } from "../../links/keys.ts";
import type { Linked } from "../../links/link.ts";
import type { Session } from "../../model/session.ts";
import { Store } from "../../model/store.ts";
import type { Draft, Point } from "./drafts.ts";

/** What the dialog makes a link, a snippet or a picture of. */
export type Shared = Pick<
  Preview,
  "figure" | "session" | "board" | "view" | "point" | "step" | "id"
>;

/**
 * The live figure in the share dialog, and what is shared: the draft at first, and then whatever
 * the user draws or scrubs to here.
 */
export class Preview extends Store<Preview> {
  readonly figure: GridWave = document.createElement("grid-wave") as GridWave;
  /** Has the answer and the recording of `board`. */
  readonly session: Session;
  readonly board: Board;
  readonly step: Draft["step"];
  readonly atStep: boolean;
  readonly point: Point;
  readonly id?: string;
  readonly #opened: PlaybackView;
  #solved?: Solved;
  #replay?: unknown;
  #hasOpened = false;

  constructor(session: Session, board: Board, draft: Draft) {
    super();
    this.#opened = session.playback.view;
    this.board = draft.board;
    this.step = draft.step;
    this.atStep = draft.atStep;
    this.point = draft.point;
    this.id = draft.id;
    const keys = ["answer", "marks", "layer", "wave", "count"] as const;
    const isAsOpened = keys.every((key) => draft.point[key] === this.#opened[key]);
    this.session = isAsOpened && draft.board === board ? session : this.figure.session;
    this.figure.describe = async () => ({ board, cases: session.cases.grids, messages: [] });
    // Once the figure has settled, since a new board and its step arrive one after the other.
    this.figure.session.subscribe(() => queueMicrotask(() => this.#follow()));
  }

  get view(): PlaybackView & Point {
    const { mistake, order, parents } = this.#opened;
    return { mistake, order, parents, ...this.point, step: this.atStep ? this.step : undefined };
  }

  /** The figure's Reset goes back to the playground's board and step. */
  setOptions(options: Linked): void {
    const stopsPlaying = this.figure.hasAttribute("autoplay") && !options.autoplay;
    const hides = this.figure.getAttribute("answer") !== (options.answer ?? null);
    setOptions(this.figure, { ...options, step: this.#opened.step });
    if (stopsPlaying || hides) this.figure.session.playback.cue(this.view.step);
  }

  /** The playground's own session knows nothing of the point, so the figure's takes over. */
  makePoint(change: Point): void {
    this.set({ point: { ...this.point, ...change }, session: this.figure.session });
  }

  /** While the author is ringing cells, a click on the figure draws nothing. */
  get isRinging(): boolean {
    return !!this.figure.session.pick;
  }

  toggleStep(): void {
    this.set({ atStep: !this.atStep });
    this.figure.session.playback.cue(this.view.step);
  }

  toggleId(): void {
    this.set({ id: this.id ? undefined : `figure-${Math.random().toString(36).slice(2, 6)}` });
  }

  /** The figure opens as the playground is, and the draft goes on top, for Reset to take off. */
  #takeUpDraft(bare: Board): void {
    const { session } = this.figure;
    this.#hasOpened = true;
    if (this.board.grid !== bare.grid) session.edit(this.board);
    if (this.view.step !== session.playback.view.step) session.playback.cue(this.view.step);
  }

  /** Takes up whatever the user has changed in the figure. */
  #follow(): void {
    const { session } = this.figure;
    const { board, playback } = session;
    if (!board) return;
    if (!this.#hasOpened) {
      this.#takeUpDraft(board);
      return;
    }
    // A tab of the code pane was pressed.
    const language = session.listedLanguage;
    if (language && language !== this.figure.getAttribute("language")) {
      this.figure.setAttribute("language", language);
      this.makePoint({ language });
    }
    const { step } = playback.view;
    // A figure that plays by itself is shared from where it sets off.
    const ranByItself = playback.movedByClock && this.figure.hasAttribute("autoplay");
    const moved = step !== this.view.step && !ranByItself;
    const revealed = !!this.point.answer && !playback.hidden;
    const solvedAnew = session === this.session && session.answerKey?.solved !== this.#solved;
    this.#solved = session.answerKey?.solved;
    // The recording says how many boards there are, and an iframe's height follows that.
    const replay = playback.mistake || playback.sideBySide ? playback.replay : undefined;
    const recorded = !!replay && replay !== this.#replay && session === this.session;
    this.#replay = replay;
    const { layer } = playback.view;
    const slid =
      !!session.view?.gauge && !!playback.replay && !playback.mistake && layer !== this.point.layer;
    const isDrawnOn = board.grid !== this.board.grid;
    if (![moved, revealed, solvedAnew, recorded, slid, isDrawnOn].includes(true)) return;
    const said = { ...(revealed && { answer: undefined }), ...(slid && { layer }) };
    const point = revealed || slid ? { ...this.point, ...said } : this.point;
    this.set({ session, board, point, ...(moved && { step, atStep: true }) });
  }
}

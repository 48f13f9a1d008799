import { html, render } from "lit/html.js";
import type { Board } from "../board/board.ts";
import type { Solved } from "../board/solved.ts";
import { errorInfoOf } from "../engine/grid-error.ts";
import { onDemand } from "../engine/on-demand.ts";
import type { Solution } from "../engine/types.ts";
import { listedLanguages, withView } from "../links/keys.ts";
import { casesKey } from "../model/cases.ts";
import { Session } from "../model/session.ts";
import { core } from "../worker/core.ts";
import { LatestTask } from "../worker/latest-task.ts";
import { type Described, describedBy, isOn, viewOf, wordOf, wordsOf } from "./attributes.ts";
import { Boards } from "./boards.ts";
import { casesTemplate } from "./cases.ts";
import { gaugeTemplate } from "./controls.ts";
import { ExerciseSlot } from "./exercise/slot.ts";
import styles from "./figure.css";
import { figureTemplate } from "./figure.ts";
import { adoptStyles } from "./markup.ts";
import type { PaneName, panesTemplate } from "./panes/index.ts";
import {
  languageAround,
  onPaper,
  paletteAround,
  playgroundOf,
  prefersDark,
  prefersStillness,
  themeAround,
} from "./surroundings.ts";

const ofTheGrid = ["grid", "breaks", "start", "goal", "algorithm", "diagonal"];
const ofTheBoard = ["problem", ...ofTheGrid, "mistake", "order", "parents"];
const ofTheView = ["step", "layer", "wave", "answer", "marks", "count", "quiz"];
const ofThePlayback = [...ofTheView, "show", "language", "autoplay"];
const ofTheLook = ["caption", "loop", "readonly", "controls", "lang", "theme", "site"];

/** A search on a grid of up to this many cells is recorded before anyone asks for it. */
export const recordedAtOnce = 20_000;

/** The panes under a figure are downloaded only if its author asks for one. */
const loadPanes = onDemand(() => import("./panes/index.ts"));

let connectedCount = 0;

export class GridWave extends HTMLElement {
  static readonly observedAttributes = [...ofTheBoard, ...ofThePlayback, ...ofTheLook];

  readonly #frame = document.createElement("div");

  // Gridwave's own pages use these four. They are no part of the public interface.
  readonly session = new Session();
  readonly boards = new Boards(this.session);
  readonly exercise: ExerciseSlot;
  describe: (element: Element) => Promise<Described> = describedBy;

  readonly #reading = new LatestTask();
  readonly #encoding = new LatestTask();
  readonly #text = new MutationObserver(() => this.reload());
  readonly #screen = new IntersectionObserver((seen) => this.#wake(!!seen.at(-1)?.isIntersecting));
  #described?: Described;
  /** The link to the playground, without its view, and the board that it was last asked for. */
  #link: { board?: Board; fragment?: string } = {};
  #panes: PaneName[] = [];
  #panesTemplate?: typeof panesTemplate;
  #connection?: AbortController;
  #announced?: Solved;
  #solution?: Solution;
  #step?: number;
  #visible = false;
  #stale = true;
  #rendering = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    adoptStyles(root, styles);
    root.append(this.#frame);
    this.exercise = new ExerciseSlot(this.session, root);
    this.session.configure({ embedded: true });
    this.session.subscribe(this.#update);
    for (const type of ["focusin", "focusout"]) root.addEventListener(type, this.#update);
    // The sheet ties each custom property to a transition, the only way to hear of a change.
    root.addEventListener("transitionend", this.#restyle);
  }

  /** The answer to the grid that shows; undefined before the first, and for a bad grid. */
  get solution(): Solution | undefined {
    return this.#solution;
  }

  connectedCallback(): void {
    connectedCount++;
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#screen.observe(this);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    prefersDark.addEventListener("change", this.#restyle, { signal });
    addEventListener("resize", this.#update, { signal });
    addEventListener("beforeprint", this.#print, { signal });
    onPaper.addEventListener("change", this.#print, { signal });
    this.#restyle();
    if (this.#stale) this.reload();
  }

  disconnectedCallback(): void {
    connectedCount--;
    this.#text.disconnect();
    this.#screen.disconnect();
    this.#connection?.abort();
    this.#wake(false);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      if (!this.session.isSolved) this.#stale = true;
      this.#reading.abort();
      this.session.cancel();
      if (connectedCount === 0) core.restart();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (ofTheBoard.includes(name)) this.reload();
    else if (ofThePlayback.includes(name) && !this.session.board) this.reload();
    else if (ofThePlayback.includes(name)) this.#cue(name);
    else if (this.isConnected) this.#restyle();
  }

  /** Reads the board afresh. Several changes in a row cause one reading. */
  reload(): void {
    this.#stale = true;
    if (!this.isConnected || !this.session.embedded) return;
    this.#reading.run(async (signal) => {
      await undefined;
      try {
        const described = signal.aborted ? undefined : await this.describe(this);
        if (signal.aborted) return;
        this.#stale = false;
        this.#described = described;
        this.#reset();
      } catch (error) {
        if (!signal.aborted) this.session.fail(errorInfoOf(error));
      }
    });
  }

  readonly #reset = (): void => {
    if (!this.#described) return;
    this.session.edit({ ...this.#described.board });
    this.session.cases.hold(this.#described.cases);
    for (const canvas of this.boards.both) canvas.zoom(0);
    this.#cue();
  };

  /** Puts playback where the attributes say: all of them, or the one that has changed. */
  #cue(changed?: string): void {
    const { playback, board } = this.session;
    if (!board) return;
    try {
      const view = viewOf(this, board.grid);
      this.#showPanes(wordsOf(this, "show", ["queue", "code"]));
      if (!changed || changed === "language")
        this.session.configure({ listedLanguage: wordOf(this, "language", listedLanguages) });
      playback.setMarks(view.marks);
      playback.setCount(view.count);
      const isAfresh = !changed || this.exercise.view;
      this.exercise.open(view);
      if (view.quiz) return;
      if (isAfresh) playback.show(view);
      else if (changed === "autoplay") playback.cue(playback.view.step);
      else if (changed === "step") playback.cue(view.step);
      else if (changed === "answer") playback.hide(view.answer === "hidden", view.step);
      else playback.setLayers(view);
      if (changed && !["autoplay", "step"].includes(changed)) return;
      // Playing by itself would give a hidden answer away.
      const plays = isOn(this, "autoplay") && !prefersStillness.matches && !playback.hidden;
      if (plays) void playback.toggle();
    } catch (error) {
      this.session.fail(errorInfoOf(error));
    }
  }

  #showPanes(names: PaneName[]): void {
    this.#panes = names;
    if (names.length === 0 || this.#panesTemplate) return;
    this.session.watch(loadPanes().then((part) => (this.#panesTemplate = part.panesTemplate)));
  }

  #wake(visible: boolean): void {
    this.#visible = visible;
    this.session.playback.rest(!visible);
    for (const canvas of this.boards.both) canvas.awake = visible;
    this.#update();
  }

  readonly #restyle = (): void => {
    const { session } = this;
    session.configure({
      language: languageAround(this),
      palette: paletteAround(this),
      readonly: isOn(this, "readonly") && !isOn(this, "quiz"),
    });
    session.playback.configure({ loop: isOn(this, "loop") });
    this.#frame.className = `${session.embedded ? "figure" : "bare"} ${themeAround(this)}`;
    this.#frame.lang = session.language;
  };

  /** No frame is drawn while a page is printed, and a figure off screen may never have had one. */
  readonly #print = (): void => {
    this.#restyle();
    this.#render();
    for (const canvas of this.boards.both) canvas.print();
  };

  readonly #update = (): void => {
    for (const canvas of this.boards.both) canvas.redraw();
    if (this.#rendering) return;
    this.#rendering = true;
    queueMicrotask(() => {
      this.#rendering = false;
      this.#prepare();
      this.#render();
      this.#announce();
      this.#announceStep();
    });
  };

  /** Asks, once the answer is in, for what the figure shows and, if in view, may need next. */
  #prepare(): void {
    const { board, isSolved, playback } = this.session;
    if (!board || !isSolved) return;
    const showsSearch = playback.mistake || playback.layer !== undefined || playback.sideBySide;
    const isSmall = board.grid.cells.length <= recordedAtOnce;
    if (this.#visible ? showsSearch || isSmall : showsSearch && isSmall) void playback.load();
    if (this.#visible && this.session.embedded) this.#encodeLink(board);
  }

  #encodeLink(board: Board): void {
    if (board === this.#link.board) return;
    this.#link.board = board;
    this.#encoding.run(async () => {
      const linked = { problem: board.problem.id, grid: board.grid };
      this.#link.fragment =
        (await core.call("encodeLink", [linked])) +
        (await casesKey(board, this.session.cases.grids));
      this.#update();
    });
  }

  #render(): void {
    const isApart = ["layer", "wave"].some((name) => this.getAttribute(name)?.trim() === "all");
    const boards = html`${casesTemplate(this.session)}${this.boards.template(isApart)}`;
    if (!this.session.embedded)
      return void render([boards, gaugeTemplate(this.session)], this.#frame);
    const playground = playgroundOf(this);
    const bare = this.session.board && this.#link.fragment;
    const view = this.exercise.view ?? this.session.playback.view;
    const fragment = bare && withView(bare, { ...view, language: this.session.listedLanguage });
    const figure = {
      session: this.session,
      boards,
      canvas: this.boards.right.element,
      link: playground && fragment && `${playground}#${fragment}`,
      caption: this.getAttribute("caption")?.trim() || undefined,
      panes: this.#panesTemplate?.(this.session, this.#panes, this.shadowRoot as ShadowRoot),
      controls: !["false", "none"].includes(this.getAttribute("controls") ?? ""),
      isApart,
      engaged: this.matches(":focus-within"),
      reset: this.#reset,
    };
    render(this.exercise.template(figure) ?? figureTemplate(figure), this.#frame);
  }

  #announceStep(): void {
    const { timeline, step } = this.session.playback;
    if (!timeline || step === this.#step) return;
    this.#step = step;
    this.dispatchEvent(new CustomEvent("step", { bubbles: true, detail: { step } }));
  }

  #announce(): void {
    const { answerKey: answer, error } = this.session;
    const solved = answer?.solved;
    if (solved === this.#announced || (!solved && !error)) return;
    const unedited = answer?.board.grid === this.#described?.board.grid;
    const ofReading = (unedited && this.#described?.messages) || [];
    const notes = [...ofReading, ...(solved?.messages ?? [])].map((message) =>
      this.session.phrase(message),
    );
    this.#announced = solved;
    this.#solution = solved && { ...solved.solution, notes };
    this.dispatchEvent(new CustomEvent("solve", { bubbles: true, detail: this.#solution }));
  }
}

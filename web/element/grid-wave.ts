import { render } from "lit/html.js";
import { faultOf } from "../engine/grid-error.ts";
import type { Solution } from "../engine/types.ts";
import type { Board } from "../state/board.ts";
import type { Solved } from "../state/solved.ts";
import { core } from "../worker/core.ts";
import { Newest } from "../worker/newest.ts";
import { type Described, describedBy, isOn, wholeNumber } from "./attributes.ts";
import { Boards } from "./boards.ts";
import styles from "./figure.css";
import { figureTemplate } from "./figure.ts";
import { Session } from "./session.ts";
import {
  languageAround,
  paletteAround,
  playgroundOf,
  prefersDark,
  prefersStillness,
  themeAround,
} from "./surroundings.ts";

const ofTheBoard = ["problem", "grid", "breaks", "start", "goal", "mistake"];
const ofThePlayback = ["step", "autoplay"];
const ofTheLook = ["loop", "readonly", "controls", "lang", "theme", "site"];

/** A search on a grid of up to this many cells is recorded before anyone asks for it. */
const recordedAtOnce = 20_000;

// A constructed sheet, because a strict Content Security Policy refuses a <style>.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

let connectedCount = 0;

export class GridWave extends HTMLElement {
  static readonly observedAttributes = [...ofTheBoard, ...ofThePlayback, ...ofTheLook];

  // Gridwave's own pages use these four. They are no part of the public interface.
  readonly session = new Session();
  readonly manners = { guest: true, readonly: false };
  readonly boards = new Boards(this.session, this.manners);
  describe: (element: Element) => Promise<Described> = describedBy;

  readonly #frame = document.createElement("div");
  readonly #reading = new Newest();
  readonly #linking = new Newest();
  readonly #text = new MutationObserver(() => this.reload());
  readonly #screen = new IntersectionObserver((seen) => this.#wake(!!seen.at(-1)?.isIntersecting));
  #described?: Described;
  #announced?: Solved;
  #solution?: Solution;
  #link?: { board: Board; fragment?: string };
  #visible = false;
  #stale = true;
  #rendering = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#frame);
    this.session.addEventListener("change", this.#update);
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
    prefersDark.addEventListener("change", this.#restyle);
    addEventListener("resize", this.#update);
    this.#restyle();
    if (this.#stale) this.reload();
  }

  disconnectedCallback(): void {
    connectedCount--;
    this.#text.disconnect();
    this.#screen.disconnect();
    prefersDark.removeEventListener("change", this.#restyle);
    removeEventListener("resize", this.#update);
    this.#wake(false);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      if (!this.session.solved) this.#stale = true;
      this.#reading.abort();
      this.session.cancel();
      if (connectedCount === 0) core.restart();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (ofTheBoard.includes(name)) this.reload();
    else if (ofThePlayback.includes(name) && !this.session.board) this.reload();
    else if (ofThePlayback.includes(name)) this.#cue(name === "autoplay");
    else if (this.isConnected) this.#restyle();
  }

  /** Reads the board afresh. Several changes in a row cause one reading. */
  reload(): void {
    this.#stale = true;
    if (!this.isConnected || !this.manners.guest) return;
    this.#reading.run(async (signal) => {
      await undefined;
      try {
        const described = signal.aborted ? undefined : await this.describe(this);
        if (signal.aborted) return;
        this.#stale = false;
        this.#described = described;
        this.#reset();
      } catch (error) {
        if (!signal.aborted) this.session.fail(faultOf(error));
      }
    });
  }

  readonly #reset = (): void => {
    if (!this.#described) return;
    this.session.edit({ ...this.#described.board });
    this.session.playback.setMistake(this.getAttribute("mistake") || undefined);
    for (const canvas of this.boards.both) canvas.zoom(0);
    this.#cue();
  };

  /** Puts playback where `step` and `autoplay` say. */
  #cue(inPlace = false): void {
    const { playback, board } = this.session;
    if (!board) return;
    try {
      const step = wholeNumber(this, "step");
      const plays = isOn(this, "autoplay") && !prefersStillness.matches;
      if (inPlace) void playback.seek(playback.timeline ? playback.step : Infinity);
      else if (step !== undefined || playback.timeline) void playback.seek(step ?? Infinity);
      if (plays) void playback.toggle();
    } catch (error) {
      this.session.fail(faultOf(error));
    }
  }

  #wake(visible: boolean): void {
    this.#visible = visible;
    this.session.playback.rest(!visible);
    for (const canvas of this.boards.both) canvas.awake = visible;
    this.#update();
  }

  readonly #restyle = (): void => {
    const { session, manners } = this;
    session.language = languageAround(this);
    session.palette = paletteAround(this);
    session.playback.loop = isOn(this, "loop");
    manners.readonly = isOn(this, "readonly");
    this.#frame.className = `${manners.guest ? "figure" : "bare"} ${themeAround(this)}`;
    this.#frame.lang = session.language;
    session.changed();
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
    });
  };

  /** Asks, once the answer is in and the figure is in view, for what it may need next. */
  #prepare(): void {
    const { board, solved, playback } = this.session;
    if (!board || !solved || !this.#visible) return;
    if (board.grid.cells.length <= recordedAtOnce || playback.mistake) void playback.load();
    if (!this.manners.guest || this.#link?.board === board) return;
    const link = { ...this.#link, board };
    this.#link = link;
    this.#linking.run(async () => {
      const linked = { problem: board.problem.id, grid: board.grid, mistake: playback.mistake };
      link.fragment = await core.call("encodeLink", [linked]);
      this.#update();
    });
  }

  #render(): void {
    const boards = this.boards.template();
    if (!this.manners.guest) return void render(boards, this.#frame);
    const playground = playgroundOf(this);
    const fragment = this.session.board && this.#link?.fragment;
    const figure = figureTemplate({
      session: this.session,
      boards,
      link: playground && fragment && `${playground}#${fragment}`,
      controls: !["false", "none"].includes(this.getAttribute("controls") ?? ""),
      engaged: this.matches(":focus-within"),
      reset: this.#reset,
    });
    render(figure, this.#frame);
  }

  #announce(): void {
    const { answer, fault } = this.session;
    const solved = answer?.solved;
    if (solved === this.#announced || (!solved && !fault)) return;
    const unedited = answer?.board.grid === this.#described?.board.grid;
    const remarks = [...((unedited && this.#described?.remarks) || []), ...(solved?.remarks ?? [])];
    const notes = remarks.map((remark) => this.session.phrase(remark));
    if (notes.includes("")) return;
    this.#announced = solved;
    this.#solution = solved && { ...solved.solution, notes };
    this.dispatchEvent(new CustomEvent("solve", { bubbles: true, detail: this.#solution }));
  }
}

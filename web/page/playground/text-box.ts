import { type Board, sameSize } from "../../board/board.ts";
import { errorInfoOf } from "../../engine/grid-error.ts";
import type { ErrorInfo, Grid, Message } from "../../engine/types.ts";
import { type Saved, type SavedBoards, uneditedText } from "../../model/saved-boards.ts";
import { withPlainLineEnds } from "../../model/saved-code.ts";
import type { Session } from "../../model/session.ts";
import { caseIndex, gridsWith, type Source } from "../../model/source.ts";
import { Store } from "../../model/store.ts";
import { core } from "../../worker/core.ts";
import { LatestTask } from "../../worker/latest-task.ts";
import { type Excerpt, excerptAround, indexAt } from "./excerpt.ts";
import { readSource } from "./read-source.ts";

// A browser takes too long to lay out more than this at each stroke.
const mostCells = 12_000;
const mostCharacters = 60_000;

/** A break between rows, a bracket after a bracket, `[0 1; 1 0]`, or two runs of cells. */
const severalRows = /[\n/]|[[\]{}()],? *[[{(]|\[.*;|[\w.#]{2}[^\w.#]+[\w.#]{2}/;

export const fitsAsText = (grids: Grid[]): boolean =>
  grids.reduce((sum, { cells }) => sum + cells.length, 0) <= mostCells;

/** Selects a character of a text box and scrolls to it, which selecting alone does not do. */
function reveal(box: HTMLTextAreaElement, index: number): void {
  box.focus();
  box.setSelectionRange(index, index + 1);

  // An unseen copy of the text up to the character tells where that is.
  const { fontFamily, fontSize, lineHeight, paddingInline } = getComputedStyle(box);
  const copy = document.createElement("pre");
  const mark = document.createElement("span");
  Object.assign(copy.style, { fontFamily, fontSize, lineHeight, paddingInline, position: "fixed" });
  copy.style.width = `${box.clientWidth}px`;
  mark.append(" ");
  copy.append(box.value.slice(0, index), mark);
  box.after(copy);
  box.scrollTo(mark.offsetLeft - box.clientWidth / 2, mark.offsetTop - box.clientHeight / 2 + 16);
  copy.remove();
}

/** Keeps the text and the board in step, whichever of them changes. */
export class TextBox extends Store<TextBox> {
  readonly element: HTMLTextAreaElement = document.createElement("textarea");
  /** Why the text could not be read. The text waits, in case another problem can read it. */
  readonly error?: ErrorInfo;
  readonly messages: Message[] = [];
  readonly keptBudget: boolean = false;
  /** Of a text too long for the box, the part that it shows. */
  readonly excerpt?: Excerpt;

  readonly #session: Session;
  readonly #boards: SavedBoards;
  readonly #work = new LatestTask();
  #text = "";
  /** The board that the text stands for. */
  #board?: Board;
  /** The text is a new grid, and no edit of the board's. */
  #isNew = false;
  #typing = {};
  #openedLine = false;
  /** The part of the text that was last copied or cut. */
  #copied?: string;
  /** The board whose text could not be written. The next visit to the box tries again. */
  #unwritten?: Board;
  #onOpened?: () => void;

  constructor(session: Session, boards: SavedBoards) {
    super(session);
    this.#session = session;
    this.#boards = boards;
    const { element } = this;
    Object.assign(element, { id: "input", wrap: "off", spellcheck: false, autocapitalize: "off" });
    element.setAttribute("aria-describedby", "input-notes");
    element.addEventListener("focus", () => {
      this.#typing = {};
      this.#openedLine = false;
      if (this.#unwritten) this.#write(this.#unwritten);
    });
    element.addEventListener("beforeinput", ({ inputType }) => {
      const replacesAll = this.#selection === element.value && !inputType.startsWith("history");
      if (replacesAll && !this.excerpt) this.#isNew = true;
    });
    element.addEventListener("input", (event) => this.#takeInput(event as InputEvent));
    for (const type of ["copy", "cut"]) {
      element.addEventListener(type, () => {
        const isWhole = this.#selection.trim() === element.value.trim() && !this.excerpt;
        this.#copied = isWhole ? undefined : this.#selection;
      });
    }
    this.subscribe(() => this.#follow());
  }

  /** Calls `listener` when a whole new text, pasted or from a file, has been read or refused. */
  onOpened(listener: () => void): void {
    this.#onOpened = listener;
  }

  /** Takes the notes on a grid that was read from a link. */
  setMessages(messages: Message[]): void {
    this.set({ messages });
  }

  get #selection(): string {
    const { value, selectionStart, selectionEnd } = this.element;
    return value.slice(selectionStart, selectionEnd);
  }

  /** Replaces the text, as a paste or a file does. */
  open(text: string): void {
    if (text !== this.#boards.paste?.text) this.#boards.setAside();
    this.#show(withPlainLineEnds(text));
    this.#isNew = true;
    this.#read();
  }

  /**
   * Several rows mean a new grid, not one inside the old. But they go where they are put if they
   * are a part of the box's text, replace selected rows, or fill a line that was just opened.
   */
  paste(event: ClipboardEvent, pasted: string): void {
    const { element } = this;
    const text = withPlainLineEnds(pasted);
    const selection = this.#selection;
    const onOpenedLine = this.#openedLine && element.value[element.selectionStart - 1] === "\n";
    const overRows = selection.includes("\n") && selection !== element.value;
    const placed = text === this.#copied || overRows || onOpenedLine;
    if (text.length > mostCharacters) {
      event.preventDefault();
      this.open(text);
    } else if (!placed && severalRows.test(text.trim())) {
      this.set({ excerpt: undefined });
      element.select();
    }
  }

  /** Selects the error, and brings it into view. */
  showError(): void {
    const index = this.#frameError();
    // The box takes its new height first.
    queueMicrotask(() => reveal(this.element, index));
  }

  /** Puts the error's lines in the box, if the whole text is too long. Tells where the error is. */
  #frameError(): number {
    const index = indexAt(this.#text, this.error?.line, this.error?.column);
    if (this.#text.length <= mostCharacters && !this.excerpt) return index;
    const excerpt = excerptAround(this.#text, index);
    this.element.value = excerpt.shown;
    this.set({ excerpt });
    return index - excerpt.before.length;
  }

  #show(text: string): void {
    this.#text = text;
    this.#unwritten = undefined;
    this.element.value = text.length <= mostCharacters ? text : "";
    this.set({ excerpt: undefined });
  }

  #takeInput({ inputType }: InputEvent): void {
    const { value } = this.element;
    const pasted = inputType === "insertFromPaste";
    if (pasted) this.#typing = {};
    this.#openedLine = inputType === "insertLineBreak";
    if (this.excerpt) this.set({ excerpt: { ...this.excerpt, shown: value } });
    this.#text = this.excerpt ? this.excerpt.before + value + this.excerpt.after : value;
    this.#read(pasted ? undefined : this.#typing);
  }

  #read(typing?: object): void {
    const session = this.#session;
    const text = this.#text;
    const opens = this.#isNew && !typing;
    this.#board = session.board;
    this.#unwritten = undefined;
    // It is saved before it is read, which may have to wait for a solve.
    this.#boards.paste = text.trim() ? { text, unread: true } : undefined;
    this.set();
    this.#work.run(async (signal) => {
      try {
        const reading = readSource(text, session.board as Board, signal);
        const source = await session.waitFor(reading, this.#work);
        if (signal.aborted) return;
        this.#boards.paste = { text, unread: false };
        const board = this.#boardFrom(source);
        this.#board = board;
        session.edit(board, typing);
        this.#note(board, source);
      } catch (error) {
        if (signal.aborted) return;
        this.set({ error: errorInfoOf(error), messages: [], keptBudget: false });
        if (!this.excerpt) this.#frameError();
      }
      if (opens) this.#onOpened?.();
    });
  }

  #boardFrom(source: Source): Board {
    const boards = this.#boards;
    const { problem, grid: last } = this.#session.board as Board;
    const { grid } = source.cases[0];
    if (this.#isNew) return boards.introduce({ problem, grid }, { kind: "own", source });
    const index = caseIndex(boards.source, last);
    if (index >= 0 || source.cases.length > 1) {
      return boards.revise({ problem, grid: source.cases[index]?.grid ?? grid }, source);
    }
    // Most texts have no way to give a moved start or goal, so typing leaves them be.
    return { problem, grid: sameSize(grid, last) ? { ...last, ...grid } : grid };
  }

  #note({ grid }: Board, source?: Source): void {
    if (source) this.#isNew = false;
    this.set({
      error: undefined,
      messages: source?.cases[caseIndex(source, grid)]?.messages ?? [],
      keptBudget: source?.keptBudget ?? false,
    });
  }

  #follow(): void {
    const { board } = this.#session;
    if (!board || board === this.#board) return;
    this.#board = board;
    this.#unwritten = undefined;
    const { current, paste, source } = this.#boards;
    const text = uneditedText(current as Saved);
    this.#isNew = false;
    this.#note(board, text === undefined ? undefined : source);
    this.#work.abort();
    if (paste?.unread) this.open(paste.text);
    else if (text === undefined) this.#write(board);
    else if (text !== this.#text) this.#show(text);
  }

  #write(board: Board): void {
    this.#work.run(async (signal) => {
      // A grid that cannot be written has an error, which the answer reports.
      const grids = gridsWith(this.#boards.source, board.grid);
      const writing = fitsAsText(grids) && core.call("write", [board.problem.id, grids, "judge"]);
      const text = writing ? await writing.catch(() => "") : "";
      if (signal.aborted) return;
      // Whoever came to the box before its text did came to replace it.
      const isAwaited = !this.#text && this.element.matches(":focus");
      this.#show(text.trimEnd());
      if (writing && !text) this.#unwritten = board;
      if (isAwaited) this.element.select();
    });
  }
}

import type { Session } from "../../element/session.ts";
import type { Problem } from "../../engine/problems.ts";
import type { read as readText } from "../../engine/read.ts";
import type { Fault, Remark } from "../../engine/types.ts";
import { type Board, budgetOf, sameSize } from "../../state/board.ts";
import { core } from "../../worker/core.ts";
import { Newest } from "../../worker/newest.ts";

// A browser takes too long to lay out more than this at each stroke.
const mostCells = 12_000;
const mostCharacters = 60_000;

const severalRows = /[\n/]|[[{] *[[{]/;

export const fitsAsText = ({ grid }: Board): boolean => grid.cells.length <= mostCells;

/** Keeps the text and the board in step, whichever of them changes. */
export class TextBox {
  readonly element: HTMLTextAreaElement = document.createElement("textarea");
  /** Text that could not be read. It waits, in case another problem can read it. */
  unread?: { text: string; fault: Fault };
  remarks: Remark[] = [];
  keptBudget = false;

  readonly #session: Session;
  readonly #work = new Newest();
  /** The board that the text stands for. */
  #board?: Board;
  #typing = {};
  /** Whether the user has typed or copied in the box since entering it. */
  #editing = false;

  constructor(session: Session) {
    this.#session = session;
    const { element } = this;
    Object.assign(element, { id: "input", wrap: "off", spellcheck: false, autocapitalize: "off" });
    element.setAttribute("aria-describedby", "input-notes");
    element.addEventListener("focus", () => {
      this.#typing = {};
      this.#editing = false;
    });
    element.addEventListener("input", (event) => {
      const pasted = (event as InputEvent).inputType === "insertFromPaste";
      if (pasted) this.#typing = {};
      else this.#editing = true;
      this.#read(element.value, this.#problem, pasted ? undefined : this.#typing);
    });
    element.addEventListener("copy", () => {
      this.#editing = true;
    });
    session.addEventListener("change", () => this.#follow());
  }

  get #problem(): Problem {
    return (this.#session.board as Board).problem;
  }

  /** Replaces the text, as a paste or a file does. */
  open(text: string, problem = this.#problem): void {
    this.element.value = text.length <= mostCharacters ? text : "";
    this.#read(text, problem);
  }

  /** Someone who clicks the box and pastes several rows means a new grid, not one inside the old. */
  paste(event: ClipboardEvent, text: string): void {
    const { element } = this;
    const atCaret = element.selectionStart === element.selectionEnd;
    if (text.length > mostCharacters) {
      event.preventDefault();
      this.open(text);
    } else if (atCaret && !this.#editing && severalRows.test(text.trim())) {
      element.select();
    }
  }

  /** Puts the caret where the fault is. */
  showFault(): void {
    const { line = 1, column = 1 } = this.unread?.fault ?? {};
    const lines = this.element.value.split("\n").slice(0, line);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const at = [...lines, before].join("\n").length;
    this.element.focus();
    this.element.setSelectionRange(at, at + 1);
  }

  #read(text: string, problem: Problem, typing?: object): void {
    const session = this.#session;
    this.#board = session.board;
    this.#work.run(async (signal) => {
      try {
        const last = session.board as Board;
        const read = (breaks?: number): ReturnType<typeof readText> =>
          session.waitFor(
            core.call("read", [problem.id, text, { breaks }], { signal }),
            this.#work,
          );
        let keptBudget = false;
        const { grid, remarks } = await read().catch((fault: Fault) => {
          // The page has a field for the budget, so a text need not give one.
          keptBudget = problem.hasBudget && fault.code === "missing";
          return keptBudget ? read(budgetOf(last)) : Promise.reject(fault);
        });
        if (signal.aborted) return session.changed();
        // Most texts have no way to give a moved start or goal, so typing leaves them be.
        const kept = typing && sameSize(grid, last.grid) ? last.grid : undefined;
        this.#board = { problem, grid: { ...kept, ...grid } };
        [this.unread, this.remarks, this.keptBudget] = [undefined, remarks, keptBudget];
        session.edit(this.#board, typing);
      } catch (fault) {
        if (signal.aborted) return session.changed();
        [this.unread, this.remarks, this.keptBudget] = [{ text, fault: fault as Fault }, [], false];
        session.changed();
      }
    });
  }

  #follow(): void {
    const { board } = this.#session;
    if (!board || board === this.#board) return;
    this.#board = board;
    [this.unread, this.remarks, this.keptBudget] = [undefined, [], false];
    this.#work.run(async (signal) => {
      // A grid that cannot be written has a fault, which the answer reports.
      const writing =
        fitsAsText(board) && core.call("write", [board.problem.id, board.grid, "judge"]);
      const text = writing ? await writing.catch(() => "") : "";
      if (signal.aborted) return;
      this.element.value = text.trimEnd();
      this.#session.changed();
    });
  }
}

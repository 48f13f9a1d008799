import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  type Line,
  type Range,
  RangeSet,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from "@codemirror/view";
import { inBrowser } from "../languages/browser.ts";
import { type ProgrammingLanguage, programmingLanguages } from "../languages/index.ts";
import { tokenClasses } from "./syntax.ts";

export interface LineMark {
  /** From 1. */
  line: number;
  /** A fault is the program's, and a limitation the browser's. A suspect only may hold the fault. */
  kind: "fault" | "limitation" | "suspect" | "step";
  /** Shown under the line. */
  message?: string;
}

class Message extends WidgetType {
  readonly #mark: LineMark;

  constructor(mark: LineMark) {
    super();
    this.#mark = mark;
  }

  override toDOM(): HTMLElement {
    const { kind, message } = this.#mark;
    const className = `line-message at-${kind}`;
    return Object.assign(document.createElement("p"), { className, textContent: message });
  }
}

class NumberMark extends GutterMarker {
  constructor({ kind }: LineMark) {
    super();
    this.elementClass = `at-${kind}`;
  }
}

function decorationsOf(mark: LineMark, { from, to }: Line): Range<Decoration>[] {
  const line = Decoration.line({ class: `at-${mark.kind}` }).range(from);
  const message = Decoration.widget({ widget: new Message(mark), block: true, side: 1 });
  return mark.message ? [line, message.range(to)] : [line];
}

function markedLines(marks: LineMark[]): Extension {
  const linesIn = ({ doc }: EditorState): [LineMark, Line][] =>
    marks
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map((mark) => [mark, doc.line(mark.line)]);
  return [
    EditorView.decorations.compute(["doc"], (state) => {
      const ranges = linesIn(state).flatMap(([mark, line]) => decorationsOf(mark, line));
      return Decoration.set(ranges, true);
    }),
    gutterLineClass.compute(["doc"], (state) => {
      const ranges = linesIn(state).map(([mark, { from }]) => new NumberMark(mark).range(from));
      return RangeSet.of(ranges, true);
    }),
  ];
}

/** The page answers Ctrl+Enter. */
const editingKeys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");

interface EditorContent {
  /** Each file has an undo history of its own. */
  file: string;
  language: ProgrammingLanguage;
  source: string;
  /** The accessible name. */
  label: string;
  /** Shown while the editor is empty. */
  hint: string;
  marks: LineMark[];
}

interface EditorListener {
  /** `removed` is how many characters the edit took out, whatever it put in. */
  edited(source: string, removed: number): void;
  /** A paste is about to replace all the text. True if the listener takes it instead. */
  takesPaste(text: string): boolean;
}

const settingsOf = ({ label, hint, marks }: EditorContent): Extension => [
  EditorView.contentAttributes.of({
    tabindex: "0",
    "aria-label": label,
    "aria-describedby": "editor-keys",
  }),
  placeholder(hint),
  markedLines(marks),
];

/** CodeMirror, brought into step with what the page wants it to show. */
export class Editor {
  readonly #view = new EditorView();
  readonly #settings = new Compartment();
  readonly #listener: EditorListener;
  #shown?: EditorContent;

  constructor(listener: EditorListener) {
    this.#listener = listener;
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  focus(): void {
    this.#view.focus();
  }

  /** Puts the caret at the start of a line's code. */
  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(number, doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.focus();
  }

  show(content: EditorContent): void {
    const view = this.#view;
    const last = this.#shown;
    this.#shown = content;
    if (content.file !== last?.file) {
      view.setState(this.#stateOf(content));
      return;
    }
    if (content.source !== last.source) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: content.source } });
    }
    const sameMarks = JSON.stringify(content.marks) === JSON.stringify(last.marks);
    if (sameMarks && content.label === last.label && content.hint === last.hint) return;
    view.dispatch({ effects: this.#settings.reconfigure(settingsOf(content)) });
    if (!sameMarks && content.marks[0]) this.#reveal(content.marks[0].line);
  }

  /** Scrolls the editor alone; `scrollIntoView` would drag the page along on a phone. */
  #reveal(line: number): void {
    const { scrollDOM, state } = this.#view;
    if (line > state.doc.lines) return;
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(line).from);
    const { scrollTop, clientHeight } = scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight - 40) {
      scrollDOM.scrollTop = top - clientHeight / 3;
    }
  }

  #stateOf(content: EditorContent): EditorState {
    return EditorState.create({
      doc: content.source,
      extensions: [
        inBrowser[content.language].grammar(),
        syntaxHighlighting(tokenClasses),
        lineNumbers(),
        history(),
        indentUnit.of(programmingLanguages[content.language].indent),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        keymap.of([...closeBracketsKeymap, ...editingKeys, ...historyKeymap, indentWithTab]),
        this.#settings.of(settingsOf(content)),
        EditorView.updateListener.of(({ docChanged, state, changes }) => {
          let removed = 0;
          changes.iterChangedRanges((from, to) => {
            removed += to - from;
          });
          if (docChanged) this.#edited(state.doc.toString(), removed);
        }),
        EditorView.domEventHandlers({
          paste: ({ clipboardData }, { state }) => {
            const { from, to } = state.selection.main;
            const replacesAll = to - from === state.doc.length;
            return replacesAll && this.#listener.takesPaste(clipboardData?.getData("text") ?? "");
          },
          // The page opens a file, wherever it is dropped.
          drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
        }),
      ],
    });
  }

  #edited(source: string, removed: number): void {
    if (!this.#shown || source === this.#shown.source) return;
    this.#shown = { ...this.#shown, source };
    this.#listener.edited(source, removed);
  }
}

import {
  type EditorState,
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
  WidgetType,
} from "@codemirror/view";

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

export function markedLines(marks: LineMark[]): Extension {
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

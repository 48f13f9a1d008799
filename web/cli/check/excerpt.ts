const widest = 160;

/** Control characters become visible, so that a program's output cannot steer the terminal. */
function printable(line: string): string {
  const cut = line.length > widest ? `${line.slice(0, widest)}…` : line;
  return cut.replace(/(?!\t)\p{Cc}/gu, (control) => {
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
}

/** The first and last lines of a text that may be huge, indented for a report. */
export function excerpt(text: string, { head, tail }: { head: number; tail: number }): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const skipped = lines.length - head - tail;
  const shown =
    skipped > 1
      ? [...lines.slice(0, head), `… ${skipped} more lines`, ...lines.slice(head + skipped)]
      : lines;
  return shown.map((line) => `  ${printable(line)}`.trimEnd()).join("\n");
}

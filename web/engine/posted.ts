// A counterexample is posted with its answer after it, under a label in the poster's own words.
// A wrong answer beside a grid is worse than none, so a label that is not known gives none.

const value = /(?:^|(?<=[\s:=>)\]]))(-?\d+(?: -?\d+)*|\[[\d\s,[\]]+\]|YES|NO|IMPOSSIBLE|[UDLR]+)$/;
// A label is these words and marks alone, so a sentence such as "the answer is not 5" is none.
const rightLabel =
  /^(정답|답|(기대|올바른) ?(값|출력|결과)?|ans(wer)?|(expected|correct) ?(output|answer|result)?)$/i;
const outputLabel = /^((예제|sample)? ?(출력|결과|out|output|result)|)$/i;

/** An answer that is longer than this is not looked for. */
const mostCharacters = 20_000;

interface Labelled {
  label: string;
  /** On the label's own line, where it may be a heading's number: "예제 출력 1". */
  beside?: string;
  below: string[];
}

function labelledValues(text: string): Labelled[] {
  const found: Labelled[] = [{ label: "", below: [] }];
  for (const raw of text.normalize("NFKC").split(/\r\n?|\n/)) {
    const line = raw.replace(/[`*\p{Cf}]|^Problem \d+:/gu, "").trim();
    const last = found[found.length - 1];
    const match = line.length <= 1000 ? value.exec(line) : null;
    const label = line.slice(0, match?.index);
    if (match && !label) last.below.push(line);
    else if (line) found.push({ label, beside: match?.[0], below: [] });
    // After a blank line, a number may be the next grid's title.
    else if (last.beside || last.below.length > 0) found.push({ label: "?", below: [] });
  }
  return found;
}

/** The answer in the text that follows a grid, if it surely gives one. */
export function postedAnswer(after: string): string | undefined {
  if (after.length > mostCharacters) return undefined;
  const answers = labelledValues(after).flatMap(({ label, beside, below }) => {
    const isHeading = below.length > 0 && /\p{L}\s*$/u.test(label);
    const lines = beside === undefined || isHeading ? below : [beside, ...below];
    const words = label.replace(/^(#? |["',;)\]/[])+|[\s\d:=>→⇒\]-]+$/g, "");
    return lines.length > 0 ? [{ words, text: lines.join("\n") }] : [];
  });
  const under = (labels: RegExp) => answers.find(({ words }) => labels.test(words));
  return (under(rightLabel) ?? under(outputLabel))?.text;
}

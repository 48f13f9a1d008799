import { readFileSync } from "node:fs";

/**
 * Reads a file of `corpus/`. A right program follows `=== name | problem | language | frontier |
 * tables`. Each `--- name` after it is a wrong one, made by turning the text after `-` into the text
 * after `+`. A `~` quotes a line elsewhere on which that bug first takes effect.
 */
export function readCorpus(path) {
  const sections = readFileSync(path, "utf8").replaceAll("\r", "").split(/^=== /m).slice(1);
  return sections.flatMap((section) => {
    const [program, ...bugs] = section.split(/^--- /m);
    const [heading, ...lines] = program.split("\n");
    const [name, problem, language, frontier, tables] = heading.split(" | ");
    const right = {
      name,
      problem,
      language,
      frontier,
      tables: tables.split(" "),
      source: lines.join("\n"),
    };
    return [right, ...bugs.map((bug) => broken(right, bug))];
  });
}

function broken(right, bug) {
  const [title, ...lines] = bug.trimEnd().split("\n");
  const marked = (mark) => lines.filter((line) => line[0] === mark).map((line) => line.slice(2));
  const replacements = marked("+");
  let { source } = right;
  marked("-").forEach((old, index) => {
    if (!source.includes(old)) throw new Error(`${right.name} has no ${old}`);
    // The mark is kept until the lines have been counted.
    source = source.replaceAll(old, () => `\0${replacements[index]}`);
  });
  const linesWith = (text) =>
    source.split("\n").flatMap((line, index) => (line.includes(text) ? index + 1 : []));
  return {
    ...right,
    name: `${right.name}: ${title}`,
    source: source.replaceAll("\0", ""),
    bug: {
      lines: linesWith("\0"),
      effects: marked("~").flatMap(linesWith),
      inGallery: title.endsWith("(gallery)"),
    },
  };
}

/** The loops round a line, the innermost first, going by indentation. Each is `[first, last]`. */
function loopsAround(source, line) {
  const lines = source.split("\n");
  const isBare = (at) => ["", "{"].includes(lines[at - 1].trim());
  const indent = (at) => (isBare(at) ? Infinity : lines[at - 1].search(/\S/));
  const loops = [];
  for (let at = line, within = Infinity; at > 0; at--) {
    if (indent(at) >= within) continue;
    within = indent(at);
    if (!/^\s*(for|while|REP)\b|\.forEach\(/.test(lines[at - 1])) continue;
    let last = at;
    while (last < lines.length && indent(last + 1) > within) last++;
    loops.push([at, last]);
  }
  return loops;
}

/**
 * `exact`: on a changed line, or in the innermost loop round one. `effect`: further out in the same
 * nest of loops, on a `~` line, or among the answer's lines where the bug is one of those.
 */
export function grade({ source, bug }, place) {
  if (!place) return "none";
  const holds = ([first, last]) => place.line >= first && place.line <= last;
  const nests = bug.lines.map((line) => [[line, line], ...loopsAround(source, line)]);
  if (nests.some((nest) => nest.slice(0, 2).some(holds))) return "exact";
  const isInAnswer = bug.lines.some((line) => place.lines?.includes(line));
  return nests.flat().some(holds) || bug.effects.includes(place.line) || isInAnswer
    ? "effect"
    : "wrong";
}

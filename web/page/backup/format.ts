// The file that holds all of a student's code and ticks. docs/storage.md describes it.
import { problemTable } from "../../engine/problems.ts";
import type { ProblemId } from "../../engine/types.ts";
import type { Progress } from "../../model/progress.ts";
import type { SavedCode, Texts } from "../../model/saved-code.ts";
import { isProgrammingLanguage, languageIds } from "../../my-code/languages/index.ts";

const format = "gridwave-backup";
const version = 1;

interface Backup {
  solved: string[];
  code: (Texts & { problem: string; language: string })[];
}

type Fault = "empty" | "notUtf8" | "notBackup" | "damaged" | "newer";

interface Work {
  progress: Progress;
  savedCode: SavedCode;
}

/** What a merge added, and the problems or languages that it had to leave out. */
interface Merged {
  texts: number;
  ticks: number;
  unknown: string[];
  notKept: string[];
}

export function writeBackup({ progress, savedCode }: Work): string {
  const code = problemTable
    .flatMap(({ id: problem }) =>
      languageIds.map((language) => {
        const file = `${problem}.${language}`;
        return {
          problem,
          language,
          source: savedCode.source(file),
          earlier: savedCode.earlier(file),
        };
      }),
    )
    .filter(({ source, earlier }) => source.trim() || earlier.length > 0);
  return `${JSON.stringify({ format, version, solved: progress.solved, code }, null, 2)}\n`;
}

const areStrings = (list: unknown): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === "string");

const isCode = (entry?: Backup["code"][number]): boolean =>
  areStrings([entry?.problem, entry?.language, entry?.source]) && areStrings(entry?.earlier);

export function readBackup(bytes: BufferSource): Backup | Fault {
  let text: string;
  try {
    // Another encoding must not open with its Korean garbled. `stream` lets a cut file be "damaged".
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    return "notUtf8";
  }
  if (!text) return "empty";
  try {
    const file = JSON.parse(text);
    if (file?.format !== format) return "notBackup";
    if (file.version > version) return "newer";
    const isWhole = file.version === version && areStrings(file.solved) && file.code.every(isCode);
    return isWhole ? file : "damaged";
  } catch {
    return text.includes(`"${format}"`) ? "damaged" : "notBackup";
  }
}

const isProblem = (name: string): name is ProblemId => problemTable.some(({ id }) => id === name);

/** Only adds: nothing that the browser has is removed or overwritten. */
export function mergeBackup({ progress, savedCode }: Work, { solved, code }: Backup): Merged {
  const [unknown, notKept] = [new Set<string>(), new Set<string>()];
  const before = progress.solved.length;
  let texts = 0;
  for (const problem of solved) {
    if (!isProblem(problem)) unknown.add(problem);
    else if (!progress.solve(problem)) notKept.add(problem);
  }
  for (const { problem, language, ...other } of code) {
    if (!isProblem(problem)) unknown.add(problem);
    else if (!isProgrammingLanguage(language)) unknown.add(language);
    else {
      const added = savedCode.merge(`${problem}.${language}`, other);
      if (added === undefined) notKept.add(problem);
      texts += added ?? 0;
    }
  }
  const ticks = progress.solved.length - before;
  return { texts, ticks, unknown: [...unknown], notKept: [...notKept] };
}

import { existsSync, readFileSync, rmSync } from "node:fs";
import { extname, sep } from "node:path";
import type { Grid } from "../../engine/types.ts";
import { Misuse } from "../misuse.ts";
import { type Entry, entryOf } from "./entry.ts";
import { excerpt } from "./excerpt.ts";
import { cpp } from "./languages/cpp.ts";
import { java } from "./languages/java.ts";
import { javascript } from "./languages/javascript.ts";
import { answerFile, type Language } from "./languages/language.ts";
import { python } from "./languages/python.ts";
import { findProgram, limitsPrefix } from "./machine.ts";
import type { Options } from "./options.ts";
import { type Run, runProcess } from "./process.ts";
import { Refusal } from "./refusal.ts";
import type { Workshop } from "./workshop.ts";

/** The user's solution, ready to run. */
export interface Program {
  /** The default limit for one run on a large grid. */
  seconds: number;
  hasJudgesStack: boolean;
  /** `input` is the grid as the judge writes it. */
  run(grid: Grid, input: string, seconds: number): Promise<Run & { answer: string }>;
}

const languages = [cpp, python, java, javascript];

// Many solutions for BOJ read /dev/stdin on Linux, and input.txt anywhere else.
const inputFile = process.platform === "linux" ? "standard-input" : "input.txt";

/** Far more than any right answer takes. */
const answerBytes = (grid: Grid): number => 2 ** 20 + 16 * grid.cells.length;

function languageOf(file: string): Language {
  const ending = extname(file).toLowerCase();
  const language = languages.find(({ extensions }) => extensions.includes(ending));
  if (language) return language;
  const known = languages.flatMap(({ extensions }) => extensions).join(", ");
  throw new Misuse(`Cannot tell the language of ${file}. Its name must end in one of ${known}.
To run anything else, give its command after "--".`);
}

function readSource(file: string): string {
  let source: string;
  try {
    source = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new Misuse(`Cannot read ${file}: ${(error as Error).message}`);
  }
  if (source.includes("\0")) throw new Misuse(`${file} is not UTF-8. Save it as UTF-8.`);
  return source;
}

function driverInput({ rows, cols, cells, breaks = 0 }: Grid): string {
  const row = (at: number) => cells.subarray(at * cols, (at + 1) * cols).join("");
  return `${rows} ${cols} ${breaks}\n${Array.from({ length: rows }, (_, at) => row(at)).join("\n")}`;
}

function explainCompileError(file: string, complaint: string, entry?: Entry): string {
  const hint =
    entry && /driver\.(cpp|java):\d+(:\d+)?: error/i.test(complaint)
      ? `\n\nThis judge calls ${entry.inClass ? "the method" : "the function"} ${entry.name}. To run a whole program, give its command after "--".`
      : "";
  return `Compile error in ${file}:\n\n${excerpt(complaint, { head: 24, tail: 0 })}${hint}`;
}

async function fromSource(
  file: string,
  entry: Entry | undefined,
  workshop: Workshop,
): Promise<Program> {
  const language = languageOf(file);
  /** Messages should name the user's file, not our copy of it. */
  const renamed = (text: string) =>
    text.replaceAll(workshop.folder + sep, "").replace(language.copy, () => file);
  const command = await language.build(readSource(file), entry, workshop).catch((error) => {
    if (!(error instanceof Refusal && error.verdict === "compile-error")) throw error;
    throw new Refusal(error.verdict, explainCompileError(file, renamed(error.message), entry));
  });
  const prefix = limitsPrefix(language.memoryBytes);
  const answerPath = workshop.path(answerFile);
  const returned = () => (existsSync(answerPath) ? readFileSync(answerPath, "utf8") : "");

  return {
    seconds: language.seconds,
    hasJudgesStack: prefix.length > 0 || language.bringsStack === true,
    async run(grid, input, seconds) {
      rmSync(answerPath, { force: true });
      const run = await runProcess([...prefix, ...command], {
        cwd: workshop.folder,
        stdin: workshop.write(inputFile, `${entry ? driverInput(grid) : input}\n`),
        stdoutBytes: entry ? undefined : answerBytes(grid),
        signal: workshop.signal,
        seconds,
      });
      return { ...run, stderr: renamed(run.stderr), answer: entry ? returned() : run.stdout };
    },
  };
}

function fromCommand(command: string[], workshop: Workshop): Program {
  if (!findProgram(command[0])) {
    throw new Misuse(`Cannot run "${command[0]}": it is neither on your PATH nor an executable file.
There is no shell, so give the program and each argument as separate words.`);
  }
  const prefix = limitsPrefix();
  return {
    // It may well be an interpreter.
    seconds: python.seconds,
    hasJudgesStack: prefix.length > 0,
    async run(grid, input, seconds) {
      const run = await runProcess([...prefix, ...command], {
        cwd: process.cwd(),
        stdin: workshop.write(inputFile, `${input}\n`),
        stdoutBytes: answerBytes(grid),
        signal: workshop.signal,
        seconds,
      });
      return { ...run, answer: run.stdout };
    },
  };
}

export async function prepare({ problem, subject }: Options, workshop: Workshop): Promise<Program> {
  return "file" in subject
    ? fromSource(subject.file, entryOf(problem), workshop)
    : fromCommand(subject.command, workshop);
}

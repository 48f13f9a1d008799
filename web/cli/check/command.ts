import { constants } from "node:os";
import { inputKey } from "../../links/text.ts";
import { type Failure, type Progress, toJson } from "../../my-code/check/result.ts";
import { runChecks } from "../../my-code/check/run-checks.ts";
import type { FixProgress } from "../../my-code/explain/fixes/fix.ts";
import { type ExplainOptions, type Explanation, explain } from "../../my-code/explain/index.ts";
import { explanationJson } from "../../my-code/explain/json.ts";
import type { Workshop } from "../../my-code/languages/workshop.ts";
import { TempDir } from "../../my-code/machine/temp-dir.ts";
import { explanationWords } from "../../my-code/words/explanation.ts";
import { verdictWords } from "../../my-code/words/verdicts.ts";
import type { Language } from "../../words/language.ts";
import { linkTo } from "../site.ts";
import { explanationReport } from "./explanation.ts";
import { help } from "./help.ts";
import { languageIn, type Options, readOptions, splitArguments } from "./options.ts";
import { prepare, whyNotRun } from "./prepare.ts";
import { failureReport, passReport, sizesOf } from "./report.ts";
import { reportWords } from "./words.ts";

const interruptions = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
type Interruption = (typeof interruptions)[number];

/** Progress, on standard error: one line that changes on a terminal, a line a stage elsewhere. */
class ProgressLine {
  #stage = "";

  follow(progress: Progress, lang: Language): void {
    const stage = verdictWords[lang].stage[progress.stage];
    if ("trial" in progress) {
      const { done, total, trial } = progress;
      this.show(stage, `${done + 1} / ${total} · ${sizesOf(trial.cases)}`);
    } else {
      this.show(stage, "cases" in progress ? sizesOf(progress.cases) : "");
    }
  }

  show(stage: string, detail = ""): void {
    if (process.stderr.isTTY) {
      // With wrapping off, the terminal cuts the line: it knows how wide each character is.
      process.stderr.write(`\r\x1b[?7l${stage}… ${detail}\x1b[K\x1b[?7h`);
    } else if (stage !== this.#stage) {
      process.stderr.write(`${stage}…\n`);
    }
    this.#stage = stage;
  }

  /** To standard output, with the progress out of its way. */
  print(text: string): void {
    this.clear();
    console.log(text);
  }

  clear(): void {
    if (process.stderr.isTTY && this.#stage) process.stderr.write("\r\x1b[K");
  }
}

/** Whatever goes wrong in taking a program apart, its verdict stands. */
async function explanationOf(
  workshop: Workshop,
  failure: Failure,
  options: Omit<ExplainOptions, "onProgress">,
  line: ProgressLine,
  lang: Language,
): Promise<Explanation | undefined> {
  line.show(verdictWords[lang].stage.diagnosing);
  const onProgress = ({ stage, done, total }: FixProgress): void =>
    line.show(explanationWords[lang].seeking[stage].replace("…", ""), `${done + 1} / ${total}`);
  return explain(workshop, failure, { ...options, onProgress }).catch((error) => {
    line.clear();
    console.error(`${reportWords[lang].notExplained}: ${error}`);
    return undefined;
  });
}

/** Checks the program and prints the outcome, the grid as soon as it is known. Gives the exit status. */
async function checkIn(
  dir: TempDir,
  options: Options,
  line: ProgressLine,
  signal: AbortSignal,
): Promise<number> {
  const { problem, site, json, seed, runs, lang } = options;
  if ("file" in options.subject) line.show(verdictWords[lang].stage.compile);
  const { runner, workshop, ...prepared } = await prepare(options, dir);
  const settings = { ...prepared, seed, runs, signal };
  const onProgress = (progress: Progress): void => line.follow(progress, lang);
  const result = await runChecks(problem.id, runner, { ...settings, onProgress });
  signal.throwIfAborted();
  const { failure } = result;
  if (!failure) {
    line.print(json ? JSON.stringify(toJson(result)) : passReport(result, lang));
    return result.verdict === "passed" ? 0 : 2;
  }

  const { grid, match, cases, input } = failure;
  const link =
    (await linkTo(site, { problem: problem.id, grid, ...match })) +
    (await inputKey(problem, cases.length, input));
  if (!json) line.print(failureReport(result, failure, { ...options, link }));
  const wanted = { ...settings, causeOnly: options.fix === "unwanted" };
  const explanation = workshop && (await explanationOf(workshop, failure, wanted, line, lang));
  if (!json && explanation) {
    const report = explanationReport(explanation, failure, workshop.program.source, options);
    if (report) line.print(`\n${report}`);
  }
  signal.throwIfAborted();
  const explained = explanationJson(explanation ?? { findings: [] }, failure);
  if (json) line.print(JSON.stringify({ ...toJson(result, link), ...explained }));
  return 1;
}

/** The temporary folder goes even after Ctrl-C. */
async function checkInTempDir(options: Options): Promise<number> {
  const controller = new AbortController();
  const { signal } = controller;
  const interrupt = (name: Interruption) => controller.abort(name);
  for (const name of interruptions) process.on(name, interrupt);
  const dir = new TempDir(signal);
  // The process can also end abruptly, as when its output goes to a pipe that has closed.
  const abandon = () => {
    controller.abort();
    dir.remove();
  };
  process.on("exit", abandon);
  const line = new ProgressLine();
  try {
    return await checkIn(dir, options, line, signal);
  } catch (error) {
    if (signal.aborted) return 128 + constants.signals[signal.reason as Interruption];
    throw error;
  } finally {
    dir.remove();
    line.clear();
    process.off("exit", abandon);
    for (const name of interruptions) process.off(name, interrupt);
  }
}

/** `gridwave check`, given the arguments after its name. Resolves to the exit status. */
export async function check(args: string[]): Promise<number> {
  const [own, command] = splitArguments(args);
  const lang = languageIn(own);
  if (own.includes("--help") || own.includes("-h")) {
    console.log(help[lang]);
    return 0;
  }
  let options: Options | undefined;
  try {
    options = readOptions(own, command);
    // A bad --site is better refused now than after the work.
    await linkTo(options.site, { problem: options.problem.id });
    return await checkInTempDir(options);
  } catch (error) {
    if (own.includes("--json")) console.log(JSON.stringify(whyNotRun(error, "en", options)));
    console.error(whyNotRun(error, lang, options).message);
    return 2;
  }
}

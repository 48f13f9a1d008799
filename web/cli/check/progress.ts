import type { Progress } from "../../my-code/check/result.ts";
import { sizeOf, stageWords, trialName } from "../../my-code/words/trials.ts";

/** Progress, on standard error: one line that changes on a terminal, a line a stage elsewhere. */
export class ProgressLine {
  #stage = "";

  follow(progress: Progress): void {
    const detail =
      "trial" in progress
        ? `${progress.done + 1} of ${progress.total}: ${trialName(progress.trial)}, ${sizeOf(progress.trial.cases)}`
        : sizeOf(progress.cases);
    this.show(stageWords.en[progress.stage], detail);
  }

  show(stage: string, detail = ""): void {
    if (process.stderr.isTTY) {
      const width = (process.stderr.columns || 80) - 1;
      process.stderr.write(`\r${`${stage}… ${detail}`.slice(0, width)}\x1b[K`);
    } else if (stage !== this.#stage) {
      process.stderr.write(`${stage}…\n`);
    }
    this.#stage = stage;
  }

  clear(): void {
    if (process.stderr.isTTY && this.#stage) process.stderr.write("\r\x1b[K");
  }
}

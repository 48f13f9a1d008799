/** Progress, on standard error: one line that changes on a terminal, a line a stage elsewhere. */
export class Progress {
  #stage = "";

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

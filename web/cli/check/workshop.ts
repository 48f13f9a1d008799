import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Run, runProcess } from "./process.ts";
import { Refusal } from "./refusal.ts";

/** A temporary folder, in which the user's program is built and run. */
export class Workshop {
  readonly folder: string;
  readonly signal: AbortSignal;

  constructor(folder: string, signal: AbortSignal) {
    this.folder = folder;
    this.signal = signal;
  }

  path(name: string): string {
    return resolve(this.folder, name);
  }

  write(name: string, text: string): string {
    const file = this.path(name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }

  /** Runs these compiler commands until one succeeds, and gives that one with what it printed. */
  async compile(...attempts: string[][]): Promise<{ command: string[]; stdout: string }> {
    // A compiler that is interrupted leaves its temporary files, so they go in here too.
    const settings = { cwd: this.folder, env: { TMPDIR: this.folder }, signal: this.signal };
    const complaints: string[] = [];
    for (const command of attempts) {
      const run = await runProcess(command, { ...settings, seconds: 120 });
      if (run.ending !== "exit") throw new Refusal("compile-error", "The compiler did not finish.");
      if (run.status === 0) return { command, stdout: run.stdout };
      complaints.push(complaintOf(run));
    }
    // The attempt with the fewest errors had the dialect that the author meant.
    const [fewest] = complaints.sort((a, b) => errorCount(a) - errorCount(b));
    throw new Refusal("compile-error", fewest);
  }
}

function complaintOf(run: Run): string {
  return run.stderr + run.stdout || `The compiler failed with status ${run.status}.`;
}

/** A complaint about a flag names no line, and says nothing of the program. */
function errorCount(complaint: string): number {
  return complaint.match(/:\d+: (fatal )?error/g)?.length ?? Number.MAX_SAFE_INTEGER;
}

import { BuildError, type Run } from "../../check/runner.ts";
import { cDriver } from "../../languages/drivers/c.ts";
import { cppDriver } from "../../languages/drivers/cpp.ts";
import { signatureOf } from "../../languages/drivers/signature.ts";
import { askToRun, inconclusiveRunner, limitationIn, lineIn, runIn, textIn } from "../replies.ts";
import { patienceSeconds, Sandbox } from "../sandbox.ts";
import { type BrowserRunner, type Builder, type Platform, SandboxError } from "../types.ts";
import type { Sources } from "../worker/clang/compile.ts";
import type { Request } from "../worker/serve.ts";

/** Two workers, so that ending an endless loop does not cost the compiler its headers. */
interface Workers {
  compiler: Sandbox;
  executor: Sandbox;
}

function runnerOf(binary: Uint8Array, { compiler, executor }: Workers): BrowserRunner {
  const setup: Request = ["load", binary];
  const lines = new Map<string, number | undefined>();

  /** The innermost line of the user's among the calls that were under way. */
  async function lineAt(stack: unknown, signal?: AbortSignal): Promise<number | undefined> {
    const offsets = Array.isArray(stack) ? stack.slice(0, 50).filter(Number.isSafeInteger) : [];
    const key = offsets.join();
    if (offsets.length > 0 && !lines.has(key)) {
      const options = { seconds: patienceSeconds, signal };
      const reply = await compiler.call(["locate", { binary, offsets }], options);
      lines.set(key, lineIn(reply?.line));
    }
    return lines.get(key);
  }

  return {
    async run(input, limits): Promise<Run> {
      const reply = await askToRun(executor, setup, input, limits, 0.1);
      const run = runIn(reply);
      const note = Object(reply.outOfRange);
      const message = textIn(note.message);
      if (message) {
        const line = lineIn(note.line) ?? (await lineAt(note.stack, limits.signal));
        run.outOfRange = { message, line };
      }
      if (run.ending !== "crash") return run;
      // What goes wrong after an index out of range is only its consequence.
      run.crash = run.outOfRange
        ? { cause: "index", ...run.outOfRange }
        : { ...run.crash, line: run.crash.line ?? (await lineAt(reply.stack, limits.signal)) };
      return run;
    },
  };
}

export function clangBuilder(platform: Platform): Builder {
  let shared: Workers | undefined;

  return async ({ language, source, problem }, options = {}) => {
    const { signal, onProgress } = options;
    const signature = signatureOf(problem);
    if (!shared) {
      const { script, files } = await platform.load("clang", options);
      shared ??= {
        compiler: new Sandbox(platform, script, ["start", files]),
        executor: new Sandbox(platform, script),
      };
    }
    const workers = shared;
    onProgress?.({ stage: "start" });
    await workers.compiler.ready(signal);
    onProgress?.({ stage: "compile" });
    const sources: Sources = {
      source,
      isC: language === "c",
      driver: signature && (language === "c" ? cDriver : cppDriver)(signature),
      hasUsualHeaders: signature?.inClass === true,
    };
    const reply = await workers.compiler.call(["compile", sources], {
      seconds: patienceSeconds,
      signal,
    });
    if (!reply) return inconclusiveRunner({ reason: "slow-machine" });
    if (reply.binary instanceof Uint8Array) return runnerOf(reply.binary, workers);
    if (reply.limitation) return inconclusiveRunner(limitationIn(reply.limitation));
    const complaint = textIn(reply.complaint, 20_000);
    if (!complaint) throw new SandboxError("no-start", { cause: reply.failure });
    throw new BuildError(complaint, { line: lineIn(reply.line), column: lineIn(reply.column) });
  };
}

import { BuildError } from "../../check/runner.ts";
import { pythonDriver } from "../../languages/drivers/python.ts";
import { signatureOf } from "../../languages/drivers/signature.ts";
import { askToRun, lineIn, runIn, textIn } from "../replies.ts";
import { patienceSeconds, Sandbox } from "../sandbox.ts";
import { type Builder, type Platform, SandboxError } from "../types.ts";
import type { Request } from "../worker/serve.ts";

export function pythonBuilder(platform: Platform): Builder {
  let shared: Sandbox | undefined;

  return async ({ source: text, problem }, options = {}) => {
    const { signal, onProgress } = options;
    // The file is written as UTF-8, whatever its first lines declare.
    const source = text.replace(/^#.*coding[:=].*/gm, "#");
    if (!shared) {
      const { script, files } = await platform.load("python", options);
      shared ??= new Sandbox(platform, script, ["start", files]);
    }
    const sandbox = shared;
    onProgress?.({ stage: "start" });
    const reply = await sandbox.call(["examine", source], { seconds: patienceSeconds, signal });
    if (!reply || reply.failure) throw new SandboxError("no-start", { cause: reply?.failure });
    const message = textIn(reply.message);
    if (message) {
      throw new BuildError(message, { line: lineIn(reply.line), column: lineIn(reply.column) });
    }

    const driver = pythonDriver(signatureOf(problem), textIn(reply.imports, 10_000));
    const setup: Request = ["load", { source, driver }];
    return { run: (input, limits) => askToRun(sandbox, setup, input, limits, 2).then(runIn) };
  };
}

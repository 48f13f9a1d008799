import { python as grammar } from "@codemirror/lang-python";
import { askToRun, buildErrorIn, runIn, textIn } from "../../sandbox/replies.ts";
import { patienceSeconds, SandboxError } from "../../sandbox/sandbox.ts";
import type { WorkerRequest } from "../../sandbox/worker.ts";
import type { BrowserSupport } from "../browser-support.ts";
import { pythonDriver, withoutEncoding } from "./driver.ts";

const runtime = "python";

export const python: BrowserSupport = {
  grammar,
  runtime,
  tracer: () => import("./tracer.ts"),

  async build(text, signature, sandboxes, options) {
    const { signal, onProgress } = options;
    const source = withoutEncoding(text);
    const sandbox = await sandboxes.withRuntime(runtime, options);
    onProgress?.({ stage: "start" });
    const reply = await sandbox.call(["examine", source], { seconds: patienceSeconds, signal });
    if (!reply || reply.failure) throw new SandboxError("no-start", { cause: reply?.failure });
    const message = textIn(reply.message);
    if (message) throw buildErrorIn(message, reply);

    const driver = pythonDriver(signature, textIn(reply.imports, 10_000));
    const setup: WorkerRequest = ["load", { source, driver }];
    return { run: (input, limits) => askToRun(sandbox, setup, input, limits, 2).then(runIn) };
  },
};

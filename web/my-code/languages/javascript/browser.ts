import { javascript as grammar } from "@codemirror/lang-javascript";
import { askToRun, runIn } from "../../sandbox/replies.ts";
import type { WorkerRequest } from "../../sandbox/worker.ts";
import type { BrowserSupport } from "../browser-support.ts";
import { javascriptDriver, javascriptPrelude, lodashFor } from "./driver.ts";
import { rewrite } from "./rewrite.ts";
import program from "./worker.program.ts";

const script = `(${program})()`;

export const javascript: BrowserSupport = {
  grammar,
  tracer: () => import("./tracer.ts"),

  async build(source, signature, sandboxes, { signal }) {
    const { body, isModule } = rewrite(source);
    const prelude = signature?.inClass ? `${javascriptPrelude}\n${await lodashFor(source)}` : "";
    const driver = signature ? javascriptDriver(signature) : "";
    const setup: WorkerRequest = ["load", { prelude, body, driver, isModule }];
    const sandbox = sandboxes.withScript(script);
    await sandbox.ready(signal);
    return { run: (input, limits) => askToRun(sandbox, setup, input, limits, 1).then(runIn) };
  },
};

import {
  javascriptDriver,
  javascriptPrelude,
  lodashFor,
} from "../../languages/drivers/javascript.ts";
import { signatureOf } from "../../languages/drivers/signature.ts";
import { askToRun, runIn } from "../replies.ts";
import { Sandbox } from "../sandbox.ts";
import type { Builder, Platform } from "../types.ts";
import program from "../worker/javascript.program.ts";
import type { Request } from "../worker/serve.ts";
import { rewrite } from "./rewrite-javascript.ts";

export function javascriptBuilder(platform: Platform): Builder {
  const sandbox = new Sandbox(platform, `(${program})()`);

  return async ({ source, problem }, { signal } = {}) => {
    const { body, isModule } = rewrite(source);
    const signature = signatureOf(problem);
    const setup: Request = [
      "load",
      {
        prelude: signature?.inClass ? `${javascriptPrelude}\n${await lodashFor(source)}` : "",
        body,
        driver: signature ? javascriptDriver(signature) : "",
        isModule,
      },
    ];
    await sandbox.ready(signal);
    return { run: (input, limits) => askToRun(sandbox, setup, input, limits, 1).then(runIn) };
  };
}

import { type Ending, inconclusive, type Run } from "../../check/runner.ts";
import { isStackOverflow, type RunRequest, serve } from "../../sandbox/worker.ts";
import { EventLoop, Halt } from "./node/event-loop.ts";
import { guardMemory, rememberGlobals } from "./node/guards.ts";
import { globalsOf } from "./node/modules.ts";

interface Script {
  /** What the judge defines before a solution. */
  prelude: string;
  /** From `rewrite`. */
  body: string;
  driver: string;
  isModule: boolean;
}

/** A worker has these and Node does not, so a program may use them without declaring them. */
const hidden = "name, location, origin, navigator, self";

const outOfMemory = /out of memory|allocation (failed|size overflow)|maximum size|string length/i;

/** JavaScriptCore leaves evaluated code out of a stack, and gives the error a line instead. */
function lineOf(error: unknown, lineCount: number): number | undefined {
  const { stack, line } = Object(error);
  const lines = [...String(stack).matchAll(/submitted\.js:(\d+)/g)].map(([, at]) => Number(at));
  return (lines.length > 0 ? lines : [line]).find((at) => at <= lineCount);
}

function endingOf(error: unknown, lineCount: number): Ending {
  const line = lineOf(error instanceof Halt ? error.place : error, lineCount);
  if (error instanceof Halt) {
    const { ending } = error;
    return ending.ending === "inconclusive" ? inconclusive({ ...ending.limitation, line }) : ending;
  }
  if (isStackOverflow(error)) return inconclusive({ reason: "stack", line });
  const { name, message } = error instanceof Error ? error : { name: undefined, message: error };
  if (outOfMemory.test(String(message))) return inconclusive({ reason: "memory", line });
  return { ending: "crash", crash: { cause: "exception", name, message: String(message), line } };
}

export default function start(): void {
  let main: (checkLimits: () => number) => () => unknown;
  let define: () => void;
  let lineCount = 0;
  let loop: EventLoop | undefined;
  guardMemory(() => loop?.lack("memory"));
  const restoreGlobals = rememberGlobals();
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    loop?.fail(event.reason);
  });

  serve({
    load({ prelude, body, driver, isModule }: Script): void {
      const head = isModule ? 'async function () { "use strict";' : "function () {";
      // biome-ignore lint/security/noGlobalEval: running the text is this worker's whole job.
      main = globalThis.eval(
        `(function (__checkLimits, ${hidden}) { let __turns = 0; return ${head}${body}\n${driver}\n} })\n//# sourceURL=submitted.js`,
      );
      define = new Function(prelude) as () => void;
      lineCount = body.split("\n").length;
    },

    async run(request: RunRequest): Promise<Run & { spent: boolean }> {
      define();
      const current = new EventLoop(request, (error) => endingOf(error, lineCount));
      loop = current;
      for (const [name, value] of Object.entries(globalsOf(current, request.input))) {
        Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      }
      await current.run(() => main(() => current.checkLimits()).call({}));
      const spent = !restoreGlobals();
      return { ...current.finish(), spent };
    },
  });
}

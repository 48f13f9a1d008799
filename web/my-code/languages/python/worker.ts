import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Ending, inconclusive, type Limitation, type Run } from "../../check/runner.ts";
import type { Runtime } from "../../sandbox/sandbox.ts";
import {
  gunzipped,
  isStackOverflow,
  mostMemory,
  Outputs,
  type RunRequest,
  serve,
} from "../../sandbox/worker.ts";
import { crashFrom } from "../errors.ts";
import { usualImports } from "./driver.ts";
import harnessSource from "./harness.py";

interface Harness {
  syntax_error(source: string): Iterable<unknown> | undefined;
  usual_imports(source: string): string;
  load(source: string, driver: string): void;
  run(input: string): number;
}

const sigusr1 = 10;
/** Python asks for signals every few dozen steps, which is too often to read the clock. */
const pollsBetweenChecks = 200;

let harness: Harness;
let outputs: Outputs | undefined;
let memoryBytes = 0;

/** WebAssembly never gives memory back. */
const isNearlyFull = (): boolean => memoryBytes > 0.75 * mostMemory;

async function importFrom(bytes: ArrayBuffer, name: string) {
  // Without a name, each frame of a stack trace would quote the whole address.
  const text = `${await gunzipped(bytes).text()}\n//# sourceURL=${name}`;
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
}

/** There is no network here, so Pyodide's requests are answered from what the page sent. */
async function loadFrom(files: Runtime["files"]): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    gunzipped(files[String(address).replace(/.*\//, "")], "application/wasm");
  const [loader, glue] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importFrom(files[name], name)),
  );
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: glue.default,
    lockFileContents: await gunzipped(files["pyodide-lock.json"]).text(),
    jsglobals: Object.create(null),
    // Sets of strings then have one order, so that a failure can be repeated.
    env: { PYTHONHASHSEED: "0" },
  });
  globalThis.fetch = fetch;
  return pyodide;
}

/** Past the limit, Python raises `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const bytes = this.buffer.byteLength + pages * 2 ** 16;
    if (bytes > mostMemory) throw new RangeError("Too much memory");
    memoryBytes = bytes;
    return grow.call(this, pages);
  };
}

/** Pyodide expects shared memory, which a static host cannot allow, but only ever reads `[0]`. */
function stopOverruns(pyodide: PyodideAPI): void {
  let polls = 0;
  const signals = Object.defineProperty({}, 0, {
    get() {
      polls = (polls + 1) % pollsBetweenChecks;
      return polls === 0 && outputs?.isOver() ? sigusr1 : 0;
    },
    set() {},
  });
  pyodide.setInterruptBuffer(signals as Int32Array);
}

function limitationOf(name = "", message = ""): Limitation | undefined {
  if (name === "MemoryError") return { reason: "memory" };
  if (name === "ModuleNotFoundError") {
    return { reason: "missing-module", name: /'(.+?)'/.exec(message)?.[1] };
  }
  if (name === "RecursionError" && message.startsWith("Stack overflow")) return { reason: "stack" };
  if (name === "OverflowError" && /C (long|ssize_t)|index-sized|signed long/.test(message)) {
    return { reason: "narrow-long" };
  }
  if (/can't start new thread|not (implemented|supported)/i.test(message) && name !== "TypeError") {
    return { reason: "unsupported", name: message };
  }
  return undefined;
}

function endingOf(status: number, stderr: string): Ending {
  if (status === 0) return { ending: "finished" };
  const crash = crashFrom(stderr, "submitted.py", status);
  const limitation = limitationOf(crash.name, crash.message);
  return limitation
    ? inconclusive({ ...limitation, line: crash.line })
    : { ending: "crash", crash };
}

serve({
  async start(files: Runtime["files"]): Promise<void> {
    limitMemory();
    const pyodide = await loadFrom(files);
    const to = (descriptor: 1 | 2) => ({
      write(bytes: Uint8Array): number {
        outputs?.write(descriptor, bytes);
        return bytes.length;
      },
    });
    pyodide.setStdout(to(1));
    pyodide.setStderr(to(2));
    // The harness puts a plain file there, whose size a program can ask for.
    pyodide.FS.unlink("/dev/stdin");
    const globals = pyodide.toPy({});
    pyodide.runPython(`${usualImports}\n${harnessSource}`, { globals, filename: "harness.py" });
    const names = ["syntax_error", "usual_imports", "load", "run"];
    harness = Object.fromEntries(names.map((name) => [name, globals.get(name)])) as never;
    stopOverruns(pyodide);
  },

  examine(source: string): object {
    const [message, line, column] = harness.syntax_error(source) ?? [];
    return { message, line, column, imports: harness.usual_imports(source) };
  },

  load({ source, driver }: { source: string; driver: string }): void {
    harness.load(source, driver);
  },

  run(request: RunRequest): Run & { spent: boolean } {
    const current = new Outputs(request);
    outputs = current;
    try {
      const ending = endingOf(harness.run(request.input), current.stderr);
      return { ...current.finish(ending), spent: isNearlyFull() };
    } catch (error) {
      const reason = isStackOverflow(error) ? "stack" : isNearlyFull() ? "memory" : "unsupported";
      return { ...current.finish(inconclusive({ reason })), spent: true };
    } finally {
      outputs = undefined;
    }
  },
});

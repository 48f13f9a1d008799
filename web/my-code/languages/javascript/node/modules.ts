// The part of Node that solutions use. To ask for any other part makes the run inconclusive.

import type { EventLoop } from "./event-loop.ts";
import { format, inspect } from "./format.ts";
import { Buffer, Emitter, Lines, type Listener, StandardInput } from "./streams.ts";

type Data = string | Uint8Array;

/** BOJ runs a program in the root folder, so many leave out the first slash. */
function descriptorOf(file: unknown): number {
  if (typeof file === "number") return file;
  return ["dev/stdin", "dev/stdout", "dev/stderr"].indexOf(String(file).replace(/^[./]*/, ""));
}

function fileSystem(loop: EventLoop, stdin: StandardInput): object {
  function open(file: unknown): number {
    if (descriptorOf(file) >= 0) return descriptorOf(file);
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }
  function readFileSync(file: unknown, options?: string | { encoding?: string }): Data {
    open(file);
    const asText = typeof options === "string" || options?.encoding;
    return asText ? stdin.take().toString() : stdin.take();
  }
  function writeSync(file: unknown, data: Data, offset = 0, length = data.length): number {
    const descriptor = descriptorOf(file);
    if (descriptor !== 1 && descriptor !== 2) loop.lack("unsupported", "fs.writeFileSync");
    loop.write(
      descriptor,
      typeof data === "string" ? data : data.subarray(offset, offset + length),
    );
    return length;
  }
  return {
    readFileSync,
    writeSync,
    writeFileSync: (file: unknown, data: Data) => void writeSync(file, data),
    openSync: open,
    closeSync() {},
    existsSync: (file: unknown) => descriptorOf(file) >= 0,
    createReadStream: (file: unknown) => open(file ?? 0) >= 0 && stdin,
    readSync(_: number, target: Uint8Array, offset = 0, length = target.length - offset) {
      const bytes = stdin.take(length);
      target.set(bytes, offset);
      return bytes.length;
    },
    readFile(file: unknown, ...rest: unknown[]) {
      const done = rest.pop() as Listener;
      loop.schedule(() => done(null, readFileSync(file, rest[0] as string)));
    },
    promises: { readFile: async (file: unknown, options?: string) => readFileSync(file, options) },
  };
}

function processOf(loop: EventLoop, stdin: StandardInput) {
  const output = (fd: 1 | 2) => ({
    fd,
    on() {},
    write(data: Data, done?: unknown) {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(`The "chunk" argument must be of type string. Received ${typeof data}`);
      }
      loop.write(fd, data);
      if (typeof done === "function") loop.schedule(done as Listener);
      return true;
    },
  });
  return {
    platform: "linux",
    argv: ["node", "/submitted.js"],
    execArgv: [],
    env: { ONLINE_JUDGE: "true" },
    stdin,
    stdout: output(1),
    stderr: output(2),
    openStdin: () => stdin,
    cwd: () => "/",
    exit: (status?: number) => loop.exit(status),
    get exitCode() {
      return loop.exitCode;
    },
    set exitCode(status: number) {
      loop.exitCode = status;
    },
    on(event: string, listener: Listener) {
      if (event === "exit" || event === "beforeExit") loop.atExit.push(listener);
    },
    nextTick: (work: Listener, ...values: unknown[]) =>
      queueMicrotask(() => loop.attempt(() => work(...values))),
  };
}

function consoleOf(loop: EventLoop): object {
  const to =
    (descriptor: 1 | 2) =>
    (...values: unknown[]) =>
      loop.write(descriptor, `${format(...values)}\n`);
  const log = to(1);
  const error = to(2);
  return {
    ...{ log, info: log, debug: log, dir: log, table: log, error, warn: error, trace: error },
    assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
  };
}

const joinPath = (...parts: string[]): string => parts.join("/").replace(/\/+/g, "/");

/** The globals of one run. */
export function globalsOf(loop: EventLoop, input: string): Record<string, unknown> {
  const partial = <Part extends object>(name: string, part: Part): Part =>
    new Proxy(part, {
      get: (target, key) =>
        key in target || typeof key === "symbol" || key === "then" || key === "default"
          ? Reflect.get(target, key)
          : loop.lack("unsupported", `${name}.${key}`),
    });

  const stdin = new StandardInput(loop, input);
  const process = processOf(loop, stdin);
  const fs = fileSystem(loop, stdin);
  const readline = {
    createInterface: (first: { output?: typeof process.stdout }, second?: typeof process.stdout) =>
      new Lines(stdin, first instanceof StandardInput ? second : first.output),
  };
  const modules: Record<string, object> = {
    fs,
    "fs/promises": Reflect.get(fs, "promises"),
    readline,
    "readline/promises": readline,
    process,
    console: consoleOf(loop),
    buffer: { Buffer },
    events: { EventEmitter: Emitter },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    util: { format, inspect: (value: unknown) => inspect(value, 1) },
    path: {
      sep: "/",
      join: joinPath,
      resolve: (...parts: string[]) => joinPath("", ...parts),
      basename: (path: string) => path.split("/").at(-1),
      dirname: (path: string) => path.replace(/\/[^/]*$/, "") || "/",
    },
  };
  function require(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return partial(name, modules[name]);
    return loop.lack("missing-module", name);
  }
  const module = { exports: {} };
  const later = (work: Listener, delay?: number, ...values: unknown[]) =>
    loop.schedule(() => work(...values), delay);

  return {
    require: Object.assign(require, { main: module }),
    __import: async (specifier: string) => ({ ...require(specifier), default: require(specifier) }),
    __meta: { url: "file:///submitted.js", dirname: "/" },
    __dirname: "/",
    __filename: "/submitted.js",
    module,
    exports: module.exports,
    global: globalThis,
    process: partial("process", process),
    console: partial("console", modules.console),
    Buffer: partial("Buffer", Buffer),
    setTimeout: later,
    setImmediate: (work: Listener, ...values: unknown[]) => later(work, 0, ...values),
    clearTimeout: loop.cancel.bind(loop),
    setInterval: () => loop.lack("unsupported", "setInterval"),
  };
}

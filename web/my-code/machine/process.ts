import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync } from "node:fs";
import { Capture, type RunLimits } from "../check/runner.ts";
import { findProgram } from "./compilers.ts";

interface ProcessSettings extends RunLimits {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** A file, because Node's own pipes are sockets, which `/dev/stdin` cannot open. */
  stdin?: string;
}

export interface Exit {
  /** Why it was stopped, if it did not end by itself. */
  stopped?: "time-out" | "endless-output";
  /** The exit status, or the name of what ended the process. */
  status: number | string;
  stdout: string;
  stderr: string;
  seconds: number;
}

/** The system would not start a program. The message is its own. */
export class CannotStart extends Error {}

/** Judges give a program a far larger stack than a desktop does, and recursive floods rely on it. */
export const stackBytes = 512 << 20;

/**
 * What goes before a command to give it a judge's stack, and no core dump to leave behind.
 * Empty where the system does not allow that.
 */
export function limitsPrefix(memoryBytes?: number): string[] {
  const prlimit = findProgram("prlimit");
  if (!prlimit) return [];
  const memory = memoryBytes ? [`--as=${memoryBytes}:`] : [];
  const limits = [`--stack=${stackBytes}:`, "--core=0", ...memory, "--"];
  return spawnSync(prlimit, [...limits, prlimit, "--version"]).status === 0
    ? [prlimit, ...limits]
    : [];
}

const hasGroups = (): boolean => process.platform !== "win32";

/** Ends the process and all that it started. */
export function killTree({ pid, exitCode, signalCode }: ChildProcess): void {
  if (!pid) return;
  if (hasGroups()) {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // They have all gone already.
    }
  } else if (exitCode === null && signalCode === null) {
    // Once it has gone, its id may be another's.
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  }
}

/** How many of `elapsed` seconds were the process's own: on Linux, not those spent waiting for a core. */
export function ownSeconds({ pid }: ChildProcess, elapsed: number): number {
  try {
    const threads = readdirSync(`/proc/${pid}/task`).map((id) => {
      const [ran, waited] = readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8").split(" ");
      return { ran: Number(ran) / 1e9, waited: Number(waited) / 1e9 };
    });
    // Processor time alone would wait for ever on a program that sleeps.
    const ran = threads.reduce((sum, thread) => sum + thread.ran, 0);
    const waited = Math.max(...threads.map((thread) => thread.waited));
    return Math.min(elapsed, Math.max(ran, elapsed - waited));
  } catch {
    return elapsed;
  }
}

const windowsCodes = new Map([
  [0xc0000005, "STATUS_ACCESS_VIOLATION"],
  [0xc0000017, "STATUS_NO_MEMORY"],
  [0xc0000094, "STATUS_INTEGER_DIVIDE_BY_ZERO"],
  [0xc00000fd, "STATUS_STACK_OVERFLOW"],
  [0xc0000135, "STATUS_DLL_NOT_FOUND"],
  [0xc0000139, "STATUS_ENTRYPOINT_NOT_FOUND"],
  [0xc0000374, "STATUS_HEAP_CORRUPTION"],
  [0xc0000409, "STATUS_STACK_BUFFER_OVERRUN"],
]);

/** Windows has no signals, and reports a crash as a large exit code. */
export const statusOf = (code: number): number | string => windowsCodes.get(code >>> 0) ?? code;

/** Runs a program with no shell, within limits. Whatever happens, nothing of it lives on. */
export async function runProcess(
  [program, ...args]: string[],
  settings: ProcessSettings,
): Promise<Exit> {
  const { cwd, env, signal, outputBytes = 2 ** 26 } = settings;
  signal?.throwIfAborted();
  const stdin = settings.stdin === undefined ? "ignore" : openSync(settings.stdin, "r");
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: [stdin, "pipe", "pipe"],
    detached: hasGroups(),
    windowsHide: true,
  });
  if (stdin !== "ignore") closeSync(stdin);

  let stopped: Exit["stopped"];
  function stop(why: Exit["stopped"]): void {
    stopped ??= why;
    killTree(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
  const stdout = new Capture();
  const stderr = new Capture(settings.wholeStderr ? 2 ** 21 : 2 ** 16);
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    stdout.add(text);
    if (stdout.length > outputBytes) stop("endless-output");
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => stderr.add(text));

  let timer = setTimeout(checkClock, settings.seconds * 1000);
  function checkClock(): void {
    const left = settings.seconds - ownSeconds(child, elapsed());
    if (left > 0.01) timer = setTimeout(checkClock, left * 1000);
    else stop("time-out");
  }
  const abandon = () => stop("time-out");
  signal?.addEventListener("abort", abandon);
  // A child that it left running would hold the pipes open.
  child.on("exit", () => killTree(child));

  try {
    const status = await new Promise<Exit["status"]>((resolve, reject) => {
      child.on("close", (code, name) => resolve(code === null ? String(name) : statusOf(code)));
      child.on("error", (error) => reject(new CannotStart(error.message)));
    });
    signal?.throwIfAborted();
    return { stopped, status, stdout: stdout.text, stderr: stderr.text, seconds: elapsed() };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abandon);
  }
}

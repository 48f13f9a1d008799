import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { Misuse } from "../misuse.ts";

export interface RunSettings {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** A file, because Node's own pipes are sockets, which `/dev/stdin` cannot open. */
  stdin?: string;
  seconds: number;
  stdoutBytes?: number;
  signal: AbortSignal;
}

export interface Run {
  ending: "exit" | "time-out" | "flood";
  /** The exit status, or the name of the signal that ended the process. */
  status: number | string;
  stdout: string;
  stderr: string;
  seconds: number;
}

const mostBytes = 64 << 20;
const hasGroups = process.platform !== "win32";

/** Ends the process and all that it started. */
function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

/** Runs a program with no shell, within limits. Whatever happens, nothing of it lives on. */
export async function runProcess(
  [program, ...args]: string[],
  settings: RunSettings,
): Promise<Run> {
  const { cwd, env, signal, stdoutBytes = mostBytes } = settings;
  signal.throwIfAborted();
  const stdin = settings.stdin === undefined ? "ignore" : openSync(settings.stdin, "r");
  const began = performance.now();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: [stdin, "pipe", "pipe"],
    detached: hasGroups,
  });
  if (stdin !== "ignore") closeSync(stdin);

  let ending: Run["ending"] = "exit";
  function stop(why: Run["ending"]): void {
    if (ending === "exit") ending = why;
    killGroup(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
  function collect(stream: ChildProcess["stdout"], limit: number): () => string {
    const chunks: Buffer[] = [];
    let bytes = 0;
    stream?.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > limit) stop("flood");
    });
    return () => Buffer.concat(chunks).toString();
  }
  const stdout = collect(child.stdout, stdoutBytes);
  const stderr = collect(child.stderr, mostBytes);
  const timeOut = () => stop("time-out");
  const timer = setTimeout(timeOut, settings.seconds * 1000);
  signal.addEventListener("abort", timeOut);
  // A child that it left running would hold the pipes open.
  child.on("exit", () => killGroup(child));

  try {
    const status = await new Promise<Run["status"]>((resolve, reject) => {
      child.on("close", (code, name) => resolve(code ?? String(name)));
      child.on("error", (error) => reject(new Misuse(`Cannot run it: ${error.message}`)));
    });
    signal.throwIfAborted();
    const seconds = (performance.now() - began) / 1000;
    return { ending, status, stdout: stdout(), stderr: stderr(), seconds };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", timeOut);
  }
}

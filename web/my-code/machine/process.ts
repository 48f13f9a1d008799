import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { Capture } from "../check/capture.ts";
import type { RunLimits } from "../check/runner.ts";
import { CannotStart } from "./errors.ts";
import { hasGroups, killTree, ownSeconds, statusOf } from "./system.ts";

export interface ProcessSettings extends RunLimits {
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

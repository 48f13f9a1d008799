// What differs between systems in watching and ending a process.
import { type ChildProcess, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export const hasGroups = (): boolean => process.platform !== "win32";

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

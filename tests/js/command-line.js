import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Starts the built command, and stops it when the test ends. */
export function startCommand(args, command = `${root}dist/cli.js`) {
  const child = spawn(process.execPath, [command, ...args]);
  // The command may well stop reading before its input ends.
  child.stdin.on("error", () => {});
  onTestFinished(() => child.kill());
  return child;
}

export async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { status, stdout, stderr };
}

export function gridwave(args, input = "") {
  const child = startCommand(args);
  child.stdin.end(input);
  return outcomeOf(child);
}

/** The address that a serving command prints. */
export async function addressOf(child) {
  const [line] = await once(child.stdout, "data");
  return String(line).match(/http:\S+/)[0];
}

#!/usr/bin/env node
import "../engine/use-whole.ts";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { GridError } from "../engine/grid-error.ts";
import { inEnglish } from "../library/english.ts";
import { Misuse } from "./flags.ts";
import { help } from "./help.ts";
import { solve } from "./solve.ts";

const args = process.argv.slice(2);
const [command, ...rest] = args;
const has = (...flags: string[]) => flags.some((flag) => args.includes(flag));

async function perform(): Promise<number> {
  if (command === "check") return (await import("./check/command.ts")).check(rest);
  if (command === "help" || has("--help", "-h")) console.log(help);
  else if (has("--version", "-v")) console.log(manifest.version);
  else if (command === "solve") await solve(rest);
  else if (command === "link") await (await import("./link.ts")).link(rest);
  else if (command === "image") await (await import("./image.ts")).image(rest);
  else
    await (await import("./serve.ts")).serve(args, fileURLToPath(new URL("site", import.meta.url)));
  return 0;
}

function report(error: unknown): void {
  if (!(error instanceof GridError || error instanceof Misuse)) {
    console.error(error);
    return;
  }
  console.error(error.message);
  if (command === "solve" && has("--json")) {
    const { code = "option", message, line, column } = error as Partial<GridError>;
    console.log(JSON.stringify({ error: { code, message, line, column } }));
  }
}

// A reader that stops early, as `head` does, is no fault. A full disk is.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`Cannot write the output: ${error.message}`);
  process.exit(2);
});
process.stderr.on("error", () => {});

// Even a crash ends with 2, because 1 says that `check` found a failing input.
process.exitCode = await perform().catch((error) => {
  report(inEnglish(error));
  return 2;
});

// How the command builds and runs both C and C++.
import { readFileSync } from "node:fs";
import { BuildError, type Crash, type Run } from "../../check/runner.ts";
import { gigabyte, stackBytes } from "../../machine/process.ts";
import type { TempDir } from "../../machine/temp-dir.ts";
import { peakBytesIn } from "../../machine/usage.ts";
import { inconclusiveRunner } from "../../sandbox/replies.ts";
import { keptReads, withGccsOrder } from "../cpp/clang/argument-order.ts";
import { repaired, withOwnNames, withStandardMain } from "../cpp/clang/repairs.ts";
import type { Judge, Submission } from "../judge.ts";
import type { BuiltProgram } from "../language.ts";
import { assertionFlags, findingIn, sanitizerEnvironment, sanitizerFlags } from "./sanitizer.ts";
import { chooser, withoutBroken } from "./variants/marks.ts";
import { notesFile, overflowIn, watcher } from "./watcher.ts";

const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: [`-Wl,-stack_size,0x${stackBytes.toString(16)}`],
  // Linked statically, it cannot pick up another compiler's DLL from PATH.
  win32: [`-Wl,--stack,${stackBytes}`, "-static"],
};

export const nativeLimits = {
  seconds: 15,
  memoryBytes: gigabyte,
  // Either the linker gives a judge's stack, or the watcher tells an overflow from a bad access.
  mayLackStack: ({ cause }: Crash) => cause === "recursion" && !(process.platform in stackFlags),
};

const executable = "program.exe";
const watcherObject = "watcher.o";

const usualFlags = [
  ...["-O2", "-g1", "-w", "-pthread", "-DONLINE_JUDGE", "-DBOJ", "-o", executable],
  ...(stackFlags[process.platform] ?? []),
];

/** The flags of those of these choices with which the compiler can build a program that runs. */
async function workingFlags(
  compiler: string,
  choices: string[][],
  dir: TempDir,
): Promise<string[]> {
  dir.write("empty.c", "int main(void) { return 0; }\n");
  const works = async (flags: string[]) =>
    (await dir.tryTool([compiler, ...usualFlags, ...flags, "-x", "c", "empty.c"])) !== undefined &&
    (await dir.tryTool([dir.path(executable)], sanitizerEnvironment)) !== undefined;
  if (await works(choices.flat())) return choices.flat();
  const working: string[] = [];
  for (const flags of choices) if (await works([...working, ...flags])) working.push(...flags);
  return working;
}

async function probeFlags(
  compiler: string,
  checksIndices: boolean,
  dir: TempDir,
): Promise<string[]> {
  // Otherwise a loop that never ends, and does nothing that shows, may be left out.
  const choices = [["-fno-finite-loops"], ["-fwrapv"]];
  if (process.platform === "linux") {
    dir.write("watcher.c", watcher);
    await dir.runTool([compiler, "-w", "-c", "-x", "c", "watcher.c"]);
    // At a fixed address, a caller can be looked up in the file.
    choices.push([watcherObject], ["-no-pie"]);
  }
  if (checksIndices) choices.push(sanitizerFlags);
  const flags = await workingFlags(compiler, choices, dir);
  const lacksSanitizer = checksIndices && !flags.includes(sanitizerFlags[0]);
  return [...usualFlags, ...flags, ...(lacksSanitizer ? assertionFlags : [])];
}

/** The probes take as long as a compile, and a search for a fix makes many builds. */
const probed = new Map<string, { flags: string[]; object?: Buffer }>();

async function flagsFor(
  compiler: string,
  { checksIndices }: Judge,
  dir: TempDir,
): Promise<string[]> {
  const key = `${compiler} ${checksIndices}`;
  const known = probed.get(key);
  if (known?.object) dir.write(watcherObject, known.object);
  if (known) return known.flags;
  const flags = await probeFlags(compiler, checksIndices, dir);
  const object = flags.includes(watcherObject) ? readFileSync(dir.path(watcherObject)) : undefined;
  probed.set(key, { flags, object });
  return flags;
}

/** Lines of a complaint that speak of our driver, or of a flag that is for another compiler. */
const ofOurMaking =
  /^In file included from driver\.c.*:\n|^(At .*:\n)?cc1\w*: .*unrecognized command.line option.*\n/gm;

const clangsTally = /\d errors? generated/;

/** A source, with the name of our copy, and the lists of arguments to try on it in turn. */
export interface NativeProgram extends Submission {
  file: string;
  attempts: string[][];
}

/** Judges use GCC, so where Clang refuses what GCC takes, the source is repaired as in the page. */
async function compile(command: string[], program: NativeProgram, dir: TempDir): Promise<void> {
  const { source, file, attempts } = program;
  dir.write(file, source);
  try {
    await dir.compile(...attempts.map((attempt) => [...command, ...attempt]));
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    const { message } = error;
    const isOfMain = file.endsWith(".c") && /error: .*\bparameters? .*'main'/.test(message);
    const changed = isOfMain ? withStandardMain(source) : repaired(source, message);
    if (clangsTally.test(message) && changed !== source) {
      return compile(command, { ...program, source: changed }, dir);
    }
    throw new BuildError(withOwnNames(message).replace(ofOurMaking, ""));
  }
}

/** Without optimising, a function that forgets to return may work by luck, so that is made a crash. */
const roughFlags = ["-O0", "-g0", "-fsanitize=return", "-fsanitize-undefined-trap-on-error"];

/** Drops the variants that do not compile. Any other error calls for the next dialect. */
async function compileVariants(
  command: string[],
  program: NativeProgram,
  dir: TempDir,
): Promise<void> {
  const { source, file, attempts, variants } = program;
  dir.write(file, source);
  const flags = [...(variants === "rough" ? roughFlags : []), ...attempts[0]];
  const { status, stderr } = await dir.runTool([...command, ...flags]);
  if (status === 0) return;
  const isClang = clangsTally.test(stderr);
  const again = isClang ? [...command, "-ferror-limit=0"] : command;
  let changed = isClang ? repaired(source, stderr) : source;
  if (changed === source) changed = withoutBroken(source, stderr);
  if (changed !== source) return compileVariants(again, { ...program, source: changed }, dir);
  if (attempts.length === 1) throw new BuildError(stderr);
  return compileVariants(again, { ...program, attempts: attempts.slice(1) }, dir);
}

/** Builds it again, if it would read in another order than at a judge. False if that fails. */
async function matchOrder(
  command: string[],
  program: NativeProgram,
  dir: TempDir,
): Promise<boolean> {
  if (program.variants) return true;
  const source = withGccsOrder(program.source);
  if (source === program.source) return true;
  // On ARM, GCC too begins with the first argument.
  dir.write("blank.c", "");
  const macros = await dir.tryTool([command[0], "-dM", "-E", "blank.c"]);
  if (!/__clang__|__aarch64__/.test(macros ?? "")) return true;
  if (!source) return false;
  dir.write("kept.h", keptReads);
  return compile([...command, "-include", "kept.h"], { ...program, source }, dir).then(
    () => true,
    (error) => (error instanceof BuildError ? false : Promise.reject(error)),
  );
}

export async function buildNative(
  compiler: string,
  program: NativeProgram,
  dir: TempDir,
): Promise<BuiltProgram> {
  const flags = await flagsFor(compiler, program.judge, dir);
  await (program.variants ? compileVariants : compile)([compiler, ...flags], program, dir);
  const isInOrder = await matchOrder([compiler, ...flags], program, dir);
  const command = [dir.path(executable)];
  return {
    command,
    copy: dir.path(program.file),
    async run(start, limits): Promise<Run> {
      if (!isInOrder) return inconclusiveRunner({ reason: "argument-order" }).run("", limits);
      const { depth, variant } = limits;
      const env = {
        ...sanitizerEnvironment,
        GRIDWAVE_DEPTH: depth?.toString(),
        [chooser]: variant?.toString(),
      };
      const { peakBytes, ...run } = await start(command, env);
      const notes = dir.take(notesFile) ?? "";
      // The sanitizer's own memory cannot be told from the program's.
      if (!flags.includes(sanitizerFlags[0])) {
        run.memoryBytes = Math.max(peakBytes, peakBytesIn(notes)) || undefined;
      }
      if (run.ending !== "crash") return run;
      const overflow = await overflowIn(notes, executable, dir);
      if (overflow) return { ...run, crash: { ...run.crash, ...overflow } };
      return { ...run, ...findingIn(run.stderr) };
    },
  };
}

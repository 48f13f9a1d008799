// The commands that compile and link a program, with their flags.
import { inherited } from "../../../sandbox/worker.ts";
import type { Judge, Submission } from "../../judge.ts";
import { keptFeatures } from "./library.ts";
import * as llvm from "./llvm.ts";
import { allBytes, shadow, stackBytes } from "./memory.ts";

export interface ClangSources extends Omit<Submission, "signature"> {
  ending: "c" | "cpp";
  /** It includes the source, and calls its function. */
  driver?: string;
  /** The judge includes them unasked, as LeetCode does. */
  hasUsualHeaders: boolean;
}

const words = (text: string): string[] => text.trim().split(/\s+/);

// Clang's driver would start these as processes, which WASI cannot. Without bulk memory, `memset`
// is a call, which `support.c` can watch.
const clang = words(`clang -cc1 -triple wasm32-unknown-wasip1 -O1 -disable-free
  -disable-llvm-verifier -discard-value-names -mconstructor-aliases -fgnuc-version=4.2.1
  -target-feature -bulk-memory -target-feature -bulk-memory-opt
  -ferror-limit 10 -fno-diagnostics-use-presumed-location -Wno-everything -Wformat
  -DONLINE_JUDGE -DBOJ -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN`);
/** The program does what it says: an endless loop or recursion stays one, and a sum wraps round. */
const asWritten = words("-fno-finite-loops -fno-optimize-sibling-calls -fwrapv -relaxed-aliasing");
const checks = words(`-fsanitize=array-bounds,return -fsanitize-recover=array-bounds`).concat(
  asWritten,
);
const withLines = words("-debug-info-kind=line-tables-only -dwarf-version=4");
const everyError = words("-ferror-limit 0 -fno-spell-checking -fno-caret-diagnostics");
/** Each branch calls `support.c`, which stops an endless loop without the cost of a new worker. */
const rough = words("-O0 -fsanitize-coverage-type=2 -fsanitize-coverage-trace-pc");
const addressChecks = words(`-fsanitize=address -fsanitize-address-use-after-return=never
  -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-guard-against-version-mismatch=0
  -mllvm -asan-max-inline-poisoning-size=1000000 -mllvm -asan-mapping-offset=${shadow.from}`);

const cHeaders = words(`-internal-isystem /usr/include
  -internal-isystem /usr/include/wasm32-wasip1`);
const cppHeaders = words(`-internal-isystem /gridwave -internal-isystem /usr/include/c++/v1
  -D_GNU_SOURCE -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`).concat(
  keptFeatures,
  cHeaders,
);

const wrapped = words("malloc calloc realloc aligned_alloc free memset sbrk");
const linker = words(`wasm-ld --fatal-warnings --stack-first -z stack-size=${stackBytes}
  --max-memory=${allBytes} --export=__stack_pointer --export=__global_base
  ${wrapped.map((name) => `--wrap=${name}`).join(" ")}
  -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o program.o`);
const libraries = words(`-lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

export const cppOf = (standard: number): string[] => [`-std=gnu++${standard}`, ...cppHeaders];
export const onlyOwnHeaders = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";

export const c = ["-std=gnu11", "-fgnu89-inline", ...cHeaders];
/** A function of the library's that was never declared may have the wrong type for the linker. */
export const declaredC = [...c, ...words("-include stdio.h -include stdlib.h -include unistd.h")];

/** Makes `program.o`, and gives what Clang printed. */
export function compile(sources: ClangSources, dialect: string[]): Promise<string> {
  const { source, ending, judge, driver, hasUsualHeaders, variants } = sources;
  llvm.write(`submitted.${ending}`, source);
  llvm.write(`driver.${ending}`, driver ?? "");
  const flags = [
    ...[...checks, ...dialect, "-include", "/gridwave/gcc.h"],
    ...(hasUsualHeaders ? ["-DGRIDWAVE_HEADERS"] : []),
    ...(judge.checksIndices ? addressChecks : []),
    ...(variants ? everyError : withLines),
    ...(variants === "rough" ? rough : []),
  ];
  const file = `${driver ? "driver" : "submitted"}.${ending}`;
  return llvm.run([...clang, ...flags, "-emit-obj", file], "program.o");
}

/** Links `program.o`. */
export async function link(judge: Judge): Promise<{ binary?: Uint8Array; complaint: string }> {
  const inputs = ["support.o"];
  if (judge.checksIndices) inputs.push("sanitizer.o", `--global-base=${shadow.to}`);
  const complaint = await llvm.run([...linker, ...inputs, ...libraries], "program.wasm");
  return { binary: llvm.read("program.wasm"), complaint };
}

/** Makes the object of a file of our own, which `link` expects. */
export async function compileOwn(name: string, source: string): Promise<void> {
  llvm.write(`${name}.c`, source);
  const flags = [...cHeaders, "-fno-builtin", `-DSHADOW=${shadow.from}`];
  await make([...clang, ...flags, "-emit-obj", `${name}.c`], `${name}.o`);
}

/** For a command on our own files, so that its failure is never taken for the program's. */
async function make(command: string[], output: string): Promise<Uint8Array> {
  const printed = await llvm.run(command, output);
  const made = llvm.read(output);
  if (!made) throw new Error(printed);
  return made;
}

/** The build ships its headers precompiled. */
export const usualStandard = 20;

/** Reading the library's headers is most of a compile, so it is done once for each standard. */
export async function precompiled(standard: number): Promise<string[]> {
  const dialect = cppOf(standard);
  const file = `usual${standard}.pch`;
  if (!llvm.read(file)) {
    const flags = words(`-emit-pch -fpch-instantiate-templates -x c++-header
      /gridwave/bits/stdc++.h`);
    const command = [...clang, ...checks, ...dialect, ...flags];
    llvm.write(file, await inherited(file, () => make(command, file)));
  }
  // Clang would refuse it under other flags, though the headers read the same with those.
  return [...dialect, "-include-pch", file, "-fno-validate-pch"];
}

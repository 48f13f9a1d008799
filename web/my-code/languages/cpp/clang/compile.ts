import type { Limitation } from "../../../check/runner.ts";
import { mostMemory } from "../../../sandbox/worker.ts";
import { placeOf } from "../../errors.ts";
import { usualHeaders } from "../driver.ts";
import assertionHandler from "./assertion-handler.h";
import { stackBytes } from "./execute.ts";
import gccExtras from "./gcc.h";
import * as llvm from "./llvm.ts";
import {
  limitationOf,
  mentionsLong,
  narrowArgument,
  repaired,
  withOwnNames,
  withoutClashes,
  withWideLong,
} from "./portability.ts";
import support from "./support.c";

export interface ClangSources {
  source: string;
  ending: "c" | "cpp";
  /** It includes the source, and calls its function. */
  driver?: string;
  /** The judge includes them unasked, as LeetCode does. */
  hasUsualHeaders: boolean;
}

type Built =
  | { binary: Uint8Array }
  | { limitation: Limitation }
  | { complaint: string; line?: number; column?: number };

const words = (text: string): string[] => text.trim().split(/\s+/);

// Clang's driver would start these as processes, which WASI cannot.
const clang = words(`clang -cc1 -triple wasm32-unknown-wasip1 -O1 -disable-free
  -disable-llvm-verifier -discard-value-names -mconstructor-aliases -fgnuc-version=4.2.1
  -ferror-limit 10 -Wno-everything -Wformat -DONLINE_JUDGE -DBOJ -D_WASI_EMULATED_PROCESS_CLOCKS`);
const checks = words(`-debug-info-kind=line-tables-only -dwarf-version=4
  -fsanitize=array-bounds,return -fsanitize-recover=array-bounds`);
const cHeaders = words(`-internal-isystem /usr/include
  -internal-isystem /usr/include/wasm32-wasip1`);
const cppHeaders = words(`-internal-isystem /gridwave -internal-isystem /usr/include/c++/v1
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`).concat(cHeaders);
const linker = words(`wasm-ld --fatal-warnings --stack-first -z stack-size=${stackBytes}
  --max-memory=${mostMemory} --export=__stack_pointer --wrap=malloc --wrap=calloc --wrap=realloc
  -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o program.o support.o
  -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

const newest = ["-std=gnu++20", ...cppHeaders];
const precompiled = [...newest, "-include-pch", "usual.pch"];
/** For a program that the newest standard, or a header that it does not include, gets in the way of. */
const older = ["-std=gnu++14", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", ...cppHeaders];
const getsInTheWay =
  /error: .*(ambiguous|redefinition|conflicts with|cannot be overloaded|random_shuffle)/;

export function writeOwnFiles(): void {
  llvm.write("gridwave/bits/stdc++.h", `#pragma once\n${usualHeaders}`);
  llvm.write("gridwave/__assertion_handler", assertionHandler);
  llvm.write("gridwave/gcc.h", gccExtras);
  llvm.write("support.c", support);
}

export async function build(sources: ClangSources): Promise<Built> {
  const { source } = sources;
  const wide = withWideLong(source);
  const built = await buildAsIs({ ...sources, source: wide });
  if (wide === source || "binary" in built) return built;
  const narrow = await buildAsIs(sources);
  return "binary" in narrow && mentionsLong(source)
    ? { limitation: { reason: "narrow-long" } }
    : narrow;
}

async function buildAsIs(sources: ClangSources): Promise<Built> {
  let printed = await compileRepaired(sources, precompiled);
  if (getsInTheWay.test(printed) && sources.ending === "cpp") {
    const second = await compileRepaired(sources, older);
    if (llvm.read("program.o")) printed = second;
  }

  if (llvm.read("program.o")) {
    const line = narrowArgument.exec(printed)?.[1];
    if (line) return { limitation: { reason: "narrow-long", line: Number(line) } };
    if (!llvm.read("support.o")) {
      await llvm.run([...clang, ...cHeaders, "-emit-obj", "support.c"], "support.o");
    }
    printed = await llvm.run(linker, "program.wasm");
    const binary = llvm.read("program.wasm");
    if (binary) return { binary };
  }
  const complaint = printed.replaceAll("./submitted", "submitted");
  const place = placeOf(complaint, `submitted.${sources.ending}`);
  const limitation = limitationOf(complaint);
  return limitation ? { limitation: { ...limitation, line: place.line } } : { complaint, ...place };
}

/** Compiles again for as long as the complaints are of kinds that can be repaired. */
async function compileRepaired(sources: ClangSources, dialect: string[]): Promise<string> {
  const printed = await compile(sources, dialect);
  const source = withoutClashes(repaired(sources.source, printed), printed);
  if (source === sources.source) return withOwnNames(printed);
  return compileRepaired({ ...sources, source }, dialect);
}

/** Makes `program.o`, and gives what Clang printed. C has only one dialect. */
async function compile(sources: ClangSources, dialect: string[]): Promise<string> {
  const { source, ending, driver, hasUsualHeaders } = sources;
  const isC = ending === "c";
  llvm.write(`submitted.${ending}`, source);
  llvm.write(`driver.${ending}`, driver ?? "");
  if (!isC) await precompile();
  const flags = isC
    ? ["-std=gnu11", ...cHeaders]
    : [...dialect, "-include", "gcc.h", ...(hasUsualHeaders ? ["-DGRIDWAVE_HEADERS"] : [])];
  const file = `${driver ? "driver" : "submitted"}.${ending}`;
  return llvm.run([...clang, ...checks, ...flags, "-emit-obj", file], "program.o");
}

/** Reading the library's headers is most of a compile, so it is done once. */
async function precompile(): Promise<void> {
  if (llvm.read("usual.pch")) return;
  const flags = words(`-emit-pch -fpch-instantiate-templates -x c++-header
    /gridwave/bits/stdc++.h`);
  await llvm.run([...clang, ...checks, ...newest, ...flags], "usual.pch");
}

// Tries a program in one form after another, until one builds or its error is plainly its own.
import type { Limitation } from "../../../check/runner.ts";
import { withoutBroken } from "../../c/variants/marks.ts";
import { withGccsOrder } from "./argument-order.ts";
import {
  type ClangSources,
  c,
  compile,
  cppOf,
  declaredC,
  link,
  onlyOwnHeaders,
  precompiled,
  usualStandard,
} from "./commands.ts";
import { headersFor, limitationOf } from "./complaints.ts";
import { diagnosticsIn, firstErrorIn } from "./diagnostics.ts";
import * as llvm from "./llvm.ts";
import {
  castFor,
  repaired,
  withOwnNames,
  withoutLinkClashes,
  withStandardMain,
  withStandardParameters,
} from "./repairs.ts";
import { dependsOnWidth, withWideTypes } from "./wide.ts";

type Built =
  | { binary: Uint8Array }
  | { limitation: Limitation }
  | { complaint: string; line?: number; column?: number };

/** Only a program that shows signs of C++23 starts with it, since its headers take longer to read. */
const firstStandardOf = (source: string): number =>
  /\bthis\s+(const\s+)?auto\b|\bviews::|\branges::(to|fold|contains)/.test(source)
    ? 23
    : usualStandard;

/** Judges offer several standards. These may take what the first, with every header, did not. */
function dialectsAfter(printed: string, { ending, source, judge }: ClangSources): string[][] {
  if (ending === "c") {
    if (printed.includes("signature mismatch")) return [declaredC];
    return /error: .*'(bool|true|false|nullptr)'/.test(printed) ? [[...c, "-std=gnu23"]] : [];
  }
  const error = firstErrorIn(printed);
  if (!error) return [];
  const { text, notes } = error;
  const headers = ["bits/stdc++.h", "format", ...diagnosticsIn(printed).flatMap(headersFor)];
  const newest = [...cppOf(23), ...headers.flatMap((header) => ["-include", header])];
  const wantsNewest = /C\+\+2[3b]|named '(contains|\w+_range)' in/.test(text);
  if (wantsNewest || headersFor(error).length > 0) return [newest];

  const older = [14, 17].map((standard) => [...cppOf(standard), onlyOwnHeaders]);
  const isDoubtful = limitationOf(printed, source)?.name === text;
  const isInTheWay = /ambiguous|redefinition|conflict|differ only/.test(text);
  const meetsLibrary = notes.some((note) => note.isInLibrary && note.text.startsWith("candidate"));
  return [
    ...(judge.cppStandard > firstStandardOf(source) && (isDoubtful || meetsLibrary)
      ? [newest]
      : []),
    ...(isDoubtful || isInTheWay ? older : []),
  ];
}

export async function build(sources: ClangSources): Promise<Built> {
  const built = await buildWide(sources);
  // Variants only suggest a fix. Its proof is a build of its own.
  if (!("binary" in built) || sources.variants) return built;
  const source = withGccsOrder(sources.source);
  if (source === sources.source) return built;
  const ordered = source && (await buildWide({ ...sources, source }));
  return ordered && "binary" in ordered ? ordered : { limitation: { reason: "argument-order" } };
}

async function buildWide(sources: ClangSources): Promise<Built> {
  const { source } = sources;
  const wide = withWideTypes(source);
  const built = await buildAsIs({ ...sources, source: wide });
  if (wide === source || !("complaint" in built)) return built;
  // A complaint must be about the user's own text, and quote it.
  const [ownLines, wideLines] = [source.split("\n"), wide.split("\n")];
  const quoted = [...built.complaint.matchAll(/^ *(\d+) \|/gm)].map(([, line]) => Number(line) - 1);
  const isSlip = /^(expected|use of undeclared)/.test(firstErrorIn(built.complaint)?.text ?? "");
  if (isSlip && quoted.every((at) => ownLines[at] === wideLines[at])) return built;
  const narrow = await buildAsIs(sources);
  return "binary" in narrow && dependsOnWidth(source)
    ? { limitation: { reason: "narrow-long" } }
    : narrow;
}

async function buildAsIs(sources: ClangSources): Promise<Built> {
  const { source, ending } = sources;
  const printed = await buildIn(
    ending === "c" ? c : await precompiled(firstStandardOf(source)),
    sources,
  );
  if (typeof printed !== "string") return printed;
  for (const dialect of dialectsAfter(printed, sources)) {
    const built = await buildIn(dialect, sources);
    if (typeof built !== "string") return built;
  }
  const complaint = printed.replaceAll("./submitted", "submitted");
  // An error in the library has a note of the user's line that led to it.
  const error = firstErrorIn(complaint);
  const { line, column } = (error && [error, ...error.notes].find((each) => each.line)) ?? {};
  const limitation = limitationOf(complaint, source);
  return limitation ? { limitation: { ...limitation, line } } : { complaint, line, column };
}

/** Gives what was printed, if the program could not be built. */
async function buildIn(dialect: string[], sources: ClangSources): Promise<Built | string> {
  const { source, ending, driver, judge } = sources;
  const withMain = ending === "c" ? withStandardMain : withStandardParameters;
  const printed = await compileRepaired(
    { ...sources, source: driver ? source : withMain(source) },
    dialect,
  );
  if (!llvm.read("program.o")) return printed;
  const narrow = diagnosticsIn(printed).find(castFor);
  if (narrow && !sources.variants)
    return { limitation: { reason: "narrow-long", line: narrow.line } };

  const { binary, complaint } = await link(judge);
  if (binary) return { binary };
  const renamed = withoutBroken(withoutLinkClashes(source, complaint), complaint);
  const again =
    renamed === source ? complaint : await buildIn(dialect, { ...sources, source: renamed });
  return typeof again === "string" ? complaint : again;
}

/** Compiles again for as long as the complaints are of kinds that can be repaired. */
async function compileRepaired(sources: ClangSources, dialect: string[]): Promise<string> {
  const printed = await compile(sources, dialect);
  let source = repaired(sources.source, printed);
  if (source === sources.source) source = withoutBroken(source, printed);
  if (source === sources.source) return withOwnNames(printed);
  return compileRepaired({ ...sources, source }, dialect);
}

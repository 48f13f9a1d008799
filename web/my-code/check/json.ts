import type { CheckResult } from "./result.ts";

/** What `gridwave check --json` prints. `link` opens the failing grid. */
export function toJson(result: CheckResult, link?: string): Record<string, unknown> {
  const { verdict, problem, seed, passed, skipped, failure } = result;
  const reasons = [...new Set(skipped.map(({ limitation }) => limitation.reason))];
  const summary = { verdict, problem, seed, passed, ...(reasons.length > 0 && { reasons }) };
  if (!failure) return summary;
  const { input, expected, actual, run, mistakes, slip, cornerCase } = failure;
  return {
    ...summary,
    input,
    expected,
    actual: verdict === "endless-output" ? run.stdout.slice(0, 4096).trimEnd() : actual,
    link,
    mistakes,
    stderr: run.stderr.slice(-4096),
    ...(slip && { slip: slip.kind }),
    ...(cornerCase && { cornerCase: cornerCase.input }),
  };
}

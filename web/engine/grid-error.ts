import { english } from "../content/remarks/english.ts";
import { wordFault } from "../content/remarks/wording.ts";
import type { ErrorCode, Fault } from "./types.ts";

/** Input that cannot be read or solved. The message names the cause. */
export class GridError extends Error {
  override readonly name = "GridError";
  readonly code: ErrorCode;
  /** Where in the text, counted from 1, if the fault has a place. */
  readonly line?: number;
  readonly column?: number;
  /** @internal */
  readonly fault: Fault;

  /** @internal */
  constructor(fault: Fault) {
    super(wordFault(english, fault));
    this.code = fault.code;
    this.line = fault.line;
    this.column = fault.column;
    this.fault = fault;
  }
}

/** @internal A worker's call rejects with a plain `Fault`; the engine throws a `GridError`. */
export function faultOf(error: unknown): Fault {
  if (error instanceof GridError) return error.fault;
  if (error instanceof Error) throw error;
  return error as Fault;
}

import type { ErrorCode, ErrorInfo } from "./types.ts";

/** Input that cannot be read or solved. The message names the cause. */
export class GridError extends Error {
  override readonly name = "GridError";
  readonly code: ErrorCode;
  /** Where in the text, counted from 1, if the error has a place. */
  readonly line?: number;
  readonly column?: number;
  /** @internal */
  readonly info: ErrorInfo;

  /** @internal The engine has no sentences: the library and the page each word its reason. */
  constructor(info: ErrorInfo, message = info.reason) {
    super(message);
    this.code = info.code;
    this.line = info.line;
    this.column = info.column;
    this.info = info;
  }
}

const isErrorInfo = (value: unknown): value is ErrorInfo =>
  ["code", "reason", "facts"].every((key) => key in Object(value));

/**
 * @internal Whatever was thrown, as an error that can be worded. A worker's call rejects with a
 * plain `ErrorInfo`, and the engine throws a `GridError`. Anything else is a bug of ours.
 */
export function errorInfoOf(thrown: unknown): ErrorInfo {
  // Not `instanceof`: each script of a page has its own copy of the class.
  const info: unknown = Object(thrown).info ?? thrown;
  if (isErrorInfo(info)) return info;
  globalThis.reportError?.(thrown);
  return { code: "limit", reason: "unexpected", facts: [String(thrown).slice(0, 200)] };
}

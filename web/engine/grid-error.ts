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

/** @internal A worker's call rejects with a plain `ErrorInfo`; the engine throws a `GridError`. */
export function errorInfoOf(error: unknown): ErrorInfo {
  if (error instanceof GridError) return error.info;
  if (error instanceof Error) throw error;
  return error as ErrorInfo;
}

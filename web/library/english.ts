import { GridError } from "../engine/grid-error.ts";
import { phrase } from "../words/messages/index.ts";

/** The engine's errors have a reason and no sentence. This gives one its sentence. */
export function inEnglish<Thrown>(error: Thrown): Thrown | GridError {
  if (!(error instanceof GridError)) return error;
  return new GridError(error.info, phrase("en", error.info));
}

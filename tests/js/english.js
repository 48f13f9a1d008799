import { inEnglish } from "../../web/library/english.ts";

export function rethrowInEnglish(error) {
  throw inEnglish(error);
}

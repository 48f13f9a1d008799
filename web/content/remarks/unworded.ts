import type { Remarks } from "./wording.ts";

/**
 * Takes the place of `english.ts` in the engine that the site runs. A page words each remark in its
 * reader's language, so the library's English would be a download that nobody reads.
 */
export const english: Remarks = {
  sentences: new Proxy({}, { get: (_, reason) => () => String(reason) }),
  at: String,
};

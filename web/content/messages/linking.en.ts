import { quoted } from "./reading.en.ts";
import type { Sentence } from "./wording.ts";

export const linking = {
  linkDamaged: (key) =>
    `This link is damaged or cut short${key ? `, so its ${key} could not be opened` : ""}. Ask for the whole link again.`,
  linkNewer: (version) =>
    `This link is from a newer Gridwave (link version ${version}). Open it where it was made, or update this copy.`,
  linkTooLarge: (limit) => `This link unpacks to more than the largest grid, ${limit} × ${limit}.`,
  linkNoProblem: () => 'This link names no problem. Add one, such as "p=boj-2206".',
  linkBadValue: (key, value) => `This link cannot have ${quoted(value)} for ${key}.`,
} satisfies Record<string, Sentence>;

// A link's keys, apart from its problem and its grid.

import { type Count, counts } from "../board/count.ts";
import { GridError } from "../engine/grid-error.ts";
import type { TieBreaks } from "../engine/mistakes.ts";
import { languages } from "../words/language.ts";

/** One layer, or all of them side by side. */
export type Layer = number | "all";

export const quizzes = ["answer", "next", "counterexample"] as const;

/** The languages that every problem has a listing in. */
export const listedLanguages = ["cpp", "python"] as const;

export type ListedLanguage = (typeof listedLanguages)[number];

/** What playback shows of a board. What is absent is as the board opens. */
export interface PlaybackView extends TieBreaks {
  mistake?: string;
  /** The layer that shows alone, such as a count of broken walls. */
  layer?: Layer;
  /** The same, where each layer is one building's wave. */
  wave?: Layer;
  answer?: "hidden";
  /** The cells to ring, as "1,1 0,4". */
  marks?: string;
  step?: number | "end";
  count?: Count;
  /** An exercise, which a figure sets in place of playback. */
  quiz?: (typeof quizzes)[number];
}

/** What a key's value looks like, and what it means. */
type Key = [form: RegExp, meaning: (value: string) => unknown];

const whole = (value: string): number => Math.min(Number(value), 2 ** 31 - 1);

const count: Key = [/^\d+$/, whole];
const countOr = (word: string): Key => [
  new RegExp(`^(\\d+|${word})$`),
  (value) => (value === word ? word : whole(value)),
];
const oneOf = (words: readonly string[]): Key => [new RegExp(`^(${words.join("|")})$`), String];
const position: Key = [/^\d+,\d+$/, (value) => value.split(",").map(Number)];
const flag: Key = [/^(|0|1)$/, (value) => value !== "0"];

/** Stands for `&` in a value, since an escaped one is read as the end of the value. */
const wideAmpersand = "＆";

export const gridKeys: Record<string, Key> = { breaks: count, start: position, goal: position };

export const searchKeys: Record<string, Key> = { algorithm: [/./, String], diagonal: flag };

/** Each is also an attribute of a figure. */
export const viewKeys: Record<string, Key> = {
  step: countOr("end"),
  layer: countOr("all"),
  wave: countOr("all"),
  answer: [/^hidden$/, String],
  marks: [/^\d+,\d+( \d+,\d+)*$/, String],
  show: [/^(queue|code)( (queue|code))?$/, String],
  language: oneOf(listedLanguages),
  count: oneOf(counts),
  caption: [/^/, (value) => value.replaceAll(wideAmpersand, "&")],
  quiz: oneOf(quizzes),
  mistake: [/^[\w-]+$/, String],
  order: [/^(?!.*(.).*\1)[UDLR]{4}$/, String],
  parents: flag,
  lang: oneOf(languages),
  theme: [/^(light|dark)$/, String],
  autoplay: flag,
  loop: flag,
  readonly: flag,
  controls: flag,
};

export const badValue = (key: string, value: unknown): GridError =>
  new GridError({ code: "option", reason: "linkBadValue", facts: [key, `${value}`.slice(0, 30)] });

/** Chat apps and editors escape a link's punctuation, sometimes twice. */
export const unescaped = (fragment: string): string =>
  fragment
    .replace(/^#/, "")
    .replace(/%(?:25)*(2[36cef]|3d)/gi, (_, code) => decodeURIComponent(`%${code}`))
    .replaceAll("&amp;", "&");

export const fieldsOf = (fragment: string): URLSearchParams =>
  new URLSearchParams(unescaped(fragment));

export function writeKeys(keys: Record<string, Key>, values: object): string {
  const given = new Map(Object.entries(values));
  return Object.keys(keys)
    .map((key) => {
      const value = given.get(key);
      if (value === undefined) return "";
      const text = `${typeof value === "boolean" ? Number(value) : value}`;
      const field = new URLSearchParams({ [key]: text.replaceAll("&", wideAmpersand) });
      return `&${field}`.replaceAll("%2C", ",");
    })
    .join("");
}

export function readKeys(keys: Record<string, Key>, fields: URLSearchParams): object {
  const values: Record<string, unknown> = {};
  for (const [key, [form, meaning]] of Object.entries(keys)) {
    const value = fields.get(key);
    if (value === null) continue;
    if (!form.test(value)) throw badValue(key, value);
    values[key] = meaning(value);
  }
  return values;
}

/** Adds a view to the link of a bare board, which saves packing its grid again at each step. */
export const withView = (fragment: string, view: PlaybackView & { language?: string }): string =>
  fragment.replace(/(?=&z=)|$/, writeKeys(viewKeys, view));

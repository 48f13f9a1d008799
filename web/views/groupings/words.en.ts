import { count, number } from "../../content/board.en.ts";

const regions = (found: number): string => count(found, "region");

/** What the two problems say differently. `state` is a view's `stateOf`. */
const colours = {
  conventions: ["R red", "G green", "B blue", "counts twice"],
  layer: (layer: number): string => (layer === 0 ? "Three colours" : "Colour-blind"),
  short: (layer: number): string => colours.layer(layer),
  state: (layer: number): string =>
    layer === 0 ? "in three colours" : "with red and green as one",
  question: "How many regions in three colours, and how many with red and green as one?",
  ended: (layer: number, found: number) =>
    `Every cell has been tried: **${regions(found)}** ${colours.state(layer)}.`,
};

const heights: typeof colours = {
  conventions: ["a number is a height", "floods up to the level"],
  layer: (layer) => `Water level ${layer}`,
  short: (layer) => `Level ${layer}`,
  state: (layer) => `at water level ${layer}`,
  question: "What is the most dry regions that any level of water leaves?",
  ended: (layer, found) => `Water level ${layer} leaves **${regions(found)}**.`,
};

export const en = {
  colours,
  heights,
  colourNames: ["Red", "Green", "Blue"],
  redOrGreen: "Red or green",
  height: "Height",
  waterLevel: "Water level",
  flooded: "Under water",
  dry: "Dry regions",

  regions,
  both: (three: number, two: number) => `${regions(three)}, or ${number(two)} colour-blind`,
  most: (found: number) => `${regions(found)} at most`,
  bothFound: (three: number, two: number) =>
    `**${regions(three)}** in three colours, and **${number(two)}** with red and green as one.`,
  bestLevel: (level: number, found: number) =>
    `Water level ${level}${level === 0 ? ", before any rain," : ""} leaves **${regions(found)}**, and no level leaves more.`,
  lesserLevel: (level: number, found: number, best: number, most: number) =>
    `Water level ${level} leaves ${regions(found)}. The most is **${number(most)}**, at level ${best}.`,

  colourAt: (at: string, digit: number) => `${at} is ${["red", "green", "blue"][digit]}`,
  heightAt: (at: string, height: number) => `${at} has height ${height}`,
  underWater: (state: string) => `**under water** ${state}`,
  aboveWater: (state: string) => `**dry** ${state}`,
  uncounted: (state: string) => `in no region ${state}`,
  notCountedYet: (state: string) => `not counted yet ${state}`,
  inRegion: (region: number, state: string, size?: number) =>
    `in **region ${number(region)}**${size ? ` (${count(size, "cell")})` : ""} ${state}`,

  begin: (state: string) => `Count ${state}, with no cell marked.`,
  startRegion: (at: string, region: number) =>
    `**${at}** has no region yet, so region ${number(region)} begins there.`,
  count: (at: string, region: number, joining: string) =>
    `Take **${at}**, of region ${number(region)}; ${joining}.`,
};

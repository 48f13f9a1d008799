// What is written alike in every language.
import { number } from "../../words/language.ts";

export const notation = {
  h: (h: number) => `h ${number(h)}`,
  sum: (g: number, h: number, sign: string, f: number) =>
    `g ${number(g)} + h ${number(h)} ${sign} f ${number(f)}`,
  keys: { bfs: "", dfs: "", astar: ": f", greedy: ": h" },
};

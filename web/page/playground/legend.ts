import type { TemplateResult } from "lit/html.js";
import { legendOf } from "../../element/legend.ts";
import { legendList } from "../../element/legend-list.ts";
import type { App } from "./app.ts";

export function legend({ words, session }: App): TemplateResult {
  const { palette, differing, board } = session;
  const entries = board ? legendOf(session, board) : [];
  if (differing?.length) entries.push([words.outputDiffers, { frame: "wrong" }]);
  return legendList(palette, entries);
}

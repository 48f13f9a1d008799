import { viewKeys, writeKeys } from "../../links/keys.ts";
import type { Linked } from "../../links/link.ts";
import { checksum } from "../../links/packing.ts";
import { fileName } from "../copy-and-save.ts";
import type { Format } from "./places.ts";
import type { Shared } from "./preview.ts";

/**
 * A name such as `gridwave-boj-2206-step-3-1k9x0zq.png`. The Markdown needs it before there is an
 * image, so its checksum is of all that the image is drawn from.
 */
export function imageName(
  { board, view, session }: Pick<Shared, "board" | "view" | "session">,
  look: Pick<Linked, "lang" | "theme">,
  format: Format,
): string {
  const step = format === "gif" ? undefined : view.step;
  const stem = [
    "gridwave",
    board.problem.id,
    view.mistake,
    view.quiz,
    step !== undefined && `step-${step}`,
  ];
  const grids = [board.grid, ...session.cases.grids].map((grid) => ({
    ...grid,
    cells: checksum(grid.cells),
  }));
  const drawnFrom = JSON.stringify(grids) + writeKeys(viewKeys, { ...view, ...look, step });
  return fileName(stem.filter(Boolean).join("-"), format, new TextEncoder().encode(drawnFrom));
}

import { vi } from "vitest";
import { explainCell, explainNow } from "../../web/display/explain.ts";
import { rich } from "../../web/element/markup.ts";
import { problemOf } from "../../web/engine/problems.ts";
import { decodeLink } from "../../web/links/link.ts";
import { Session } from "../../web/model/session.ts";

vi.stubGlobal("reportError", (error) => Promise.reject(error));

/** A template as a person reads it, with what is struck out between tildes. */
export function textOf(content) {
  if (Array.isArray(content)) return content.map(textOf).join("");
  if (!content?.strings) return `${content ?? ""}`.replaceAll("\u00a0", " ");
  const parts = content.strings.map((part, at) => {
    const isStyle = part.endsWith("=");
    return part + (isStyle ? "" : textOf(content.values[at]));
  });
  return parts
    .join("")
    .replace(/<span class="unseen">.*?<\/span>/g, "")
    .replace(/<\/?s>/g, "~")
    .replace(/<[^>]*>/g, "");
}

/** A session that has opened a link, with its answer and its recording in. */
export async function opened(link) {
  const linked = typeof link === "string" ? await decodeLink(link) : link;
  const session = new Session();
  session.edit({ problem: problemOf(linked.problem), grid: linked.grid });
  session.playback.show(linked);
  await session.playback.load();
  await vi.waitUntil(() => session.isSolved, { timeout: 20_000, interval: 1 });
  return session;
}

export const sentence = (session) => textOf(rich(explainNow(session), session.palette));

export function pointAt(session, row, col, side) {
  session.pointing.at(row * session.board.grid.cols + col, side);
  return textOf(rich(explainCell(session) ?? "", session.palette));
}

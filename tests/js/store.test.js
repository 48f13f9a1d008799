import { expect, test, vi } from "vitest";
import { opened } from "./session.js";

const link = "p=boj-2206&g=010/010/000";

test("a listener that throws stops neither the others nor the transition", async () => {
  const session = await opened(link);
  const [fault, later] = [new Error("a listener's fault"), vi.fn()];
  const stop = session.subscribe(() => {
    throw fault;
  });
  session.subscribe(later);
  // Node reports a listener's error by throwing it in the next tick.
  const reports = vi.spyOn(process, "nextTick").mockImplementation(() => {});
  try {
    session.chooseTool("inspect");
    expect(reports.mock.calls[0][0]).toThrow(fault);
  } finally {
    reports.mockRestore();
    stop();
  }
  expect(later).toHaveBeenCalledOnce();
});

test("a listener that is stopped during a change does not hear of it", async () => {
  const session = await opened(link);
  const stopped = vi.fn();
  session.subscribe(() => stop());
  const stop = session.subscribe(stopped);
  session.chooseTool("inspect");
  expect(stopped).not.toHaveBeenCalled();
});

test("a view is made once for a board and a language, and not for each step", async () => {
  const session = await opened(link);
  const { view, board } = session;
  await session.playback.seek(2);
  expect(session.view).toBe(view);
  session.configure({ language: "ko" });
  expect(session.view.question).toContain("벽을 1개까지");
  session.edit({ ...board, grid: { ...board.grid, breaks: 2 } });
  expect(session.view.question).toContain("벽을 2개까지");
});

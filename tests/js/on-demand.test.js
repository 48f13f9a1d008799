import { expect, test, vi } from "vitest";
import { onDemand, recoveries } from "../../web/engine/on-demand.ts";

test("a failed download is tried again, and only its own success ends its error", async () => {
  const download = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue("part");
  const load = onDemand(download);
  const error = await load().catch((thrown) => thrown);
  const recovered = vi.fn();
  recoveries.get(error).then(recovered);
  await onDemand(async () => "another part")();
  expect(recovered).not.toHaveBeenCalled();
  expect([await load(), await load()]).toEqual(["part", "part"]);
  expect(recovered).toHaveBeenCalledOnce();
  expect(download).toHaveBeenCalledTimes(2);
});

/** Whether the host has this file. Rejects if the host cannot be reached. */
export async function isServed(address: string): Promise<boolean> {
  const { ok, headers } = await fetch(address, { method: "HEAD" });
  // Some hosts answer every address with their front page.
  return ok && !headers.get("content-type")?.includes("html");
}

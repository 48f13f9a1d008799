import { once } from "node:events";
import { get } from "node:http";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { addressOf, gridwave, startCommand } from "./command-line.js";

const serveAnywhere = () => addressOf(startCommand(["--port", "0"]));

async function occupy(port, host = "127.0.0.1") {
  const server = createServer().listen(port, host);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return server.address().port;
}

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf(address, path, headers) {
  const [response] = await once(get(address, { path, headers }), "response");
  return response.resume().statusCode;
}

test("serves the site, with scripts as UTF-8", async () => {
  const address = await serveAnywhere();
  expect(await (await fetch(address)).text()).toContain("Gridwave");
  const script = await fetch(`${address}gridwave.js`, { method: "HEAD" });
  expect(script.headers.get("content-type")).toBe("text/javascript;charset=utf-8");
});

test("serves nothing but the site, and outlives odd requests", async () => {
  const address = await serveAnywhere();
  for (const path of ["/absent", "/../cli.js", "/%2e%2e/cli.js", "/..%2fcli.js", "/%", "/%00"]) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect(await statusOf(address, "/licences.txt", { range: "bytes=9-2" })).toBe(200);
});

// Only Linux has a second IPv4 address to hand, which a server on every address would hold too.
test.runIf(process.platform === "linux")("listens on localhost's addresses alone", async () => {
  const port = Number(new URL(await serveAnywhere()).port);
  expect(await occupy(port, "127.0.0.2")).toBe(port);
});

test("moves off the default port if that is taken, and says so", async () => {
  // If this fails, another program has it, which serves as well.
  await occupy(4173).catch(() => {});
  const child = startCommand([]);
  const [[news], address] = await Promise.all([once(child.stderr, "data"), addressOf(child)]);
  expect(String(news)).toContain("4173 is taken");
  expect(address).not.toContain(":4173/");
  expect(await statusOf(address, "/licences.txt")).toBe(200);
});

test("refuses a chosen port that is taken", async () => {
  const port = await occupy(0);
  const { status, stderr } = await gridwave(["--port", String(port)]);
  expect(status).toBe(2);
  expect(stderr).toContain(`Port ${port} is taken`);
});

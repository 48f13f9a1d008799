// What only a browser can show of the runners. Their languages are tested in `tests/js/sandbox`.

import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { bundled } from "../../scripts/bundling.mjs";
import { slowToCompile } from "../js/sandbox/programs.js";
import { expect, test } from "./fixtures.js";
import { siteFolder } from "./servers.js";
import { Tab } from "./tab.js";

/** Gives a function that runs a program in the page at this address. */
async function openSandbox(tab, address) {
  await tab.goto(address);
  const settings = { format: "iife" };
  const script = await bundled("tests/browser/sandbox-entry.js", settings);
  await tab.evaluate((text) => void new Function(text)(), script);
  return (...args) => tab.evaluate((...given) => sandbox.run(...given), ...args);
}

/** Answers anybody, and notes what was asked for. */
async function mockServer() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const headers = { "access-control-allow-origin": "*", "content-type": "text/javascript" };
    response.writeHead(200, headers).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, asked, close };
}

/** Runs in the sandbox. A run does not wait for the browser, so a later one reads the outcomes. */
function tryEveryWayOut(mock) {
  const opened = (source) =>
    new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onerror: reject }));
  const ways = {
    fetch: () => fetch(`${mock}/fetch`, { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", `${mock}/request`, false);
      request.send();
    },
    socket: () => opened(new WebSocket(`${mock.replace("http", "ws")}/socket`)),
    events: () => opened(new EventSource(`${mock}/events`)),
    module: () => new Function(`return import("${mock}/module")`)(),
    script: () => importScripts(`${mock}/script`),
    font: () => new FontFace("a", `url(${mock}/font)`).load(),
    worker: () => new Worker("data:text/javascript,"),
    message: () => globalThis.postMessage("hello"),
    database: () => indexedDB.open("gridwave"),
    async cache() {
      const cache = await caches.open("mine");
      await cache.put(`${mock}/kept`, new Response("kept"));
      await (await cache.match(`${mock}/kept`)).text();
    },
    files: () => globalThis.navigator.storage.getDirectory(),
  };
  Reflect.outcomes = {};
  for (const [name, way] of Object.entries(ways)) {
    Reflect.outcomes[name] = "waiting";
    (async () => way())().then(
      () => Object.assign(Reflect.outcomes, { [name]: "allowed" }),
      () => delete Reflect.outcomes[name],
    );
  }
}

test("a program reaches no network and no storage @everywhere", async ({ tab, site }) => {
  const mock = await mockServer();
  const run = await openSandbox(tab, site);
  const source = `console.log(globalThis.origin, typeof document); (${tryEveryWayOut})("${mock.origin}")`;
  expect(await run("javascript", source)).toMatchObject({ stdout: "null undefined\n" });
  await expect
    .poll(async () => (await run("javascript", "console.log(Reflect.outcomes)")).stdout)
    .toBe("{}\n");

  await tab.evaluate(async (origin) => void (await fetch(`${origin}/page`)), mock.origin);
  expect(mock.asked).toEqual(["/page"]);
  mock.close();
});

test("JavaScript is stopped, and its faults are placed @everywhere", async ({ tab, site }) => {
  const run = await openSandbox(tab, site);
  const unstoppable = 'new Function("for (;;);")()';
  expect(await run("javascript", unstoppable, { seconds: 0.1 })).toMatchObject({
    ending: "time-out",
  });
  const dive = "function dive(n) { try { return n && dive(n - 1) + 1; } catch { return 0; } }";
  for (const [source, ending] of [
    ["for (;;) console.log('x'.repeat(999))", { ending: "endless-output" }],
    [
      "const all = []; for (;;) all.push(new Uint8Array(1e8))",
      { limitation: { reason: "memory" } },
    ],
    [`${dive}console.log(dive(9e4))`, { stdout: "90000\n" }],
    [`${dive}dive(-1)`, { crash: { cause: "recursion", depth: 1e5 + 1, line: 1 } }],
    ["console.log(Buffer.alloc(2, 1), [1n])", { stdout: "<Buffer 01 01> [ 1n ]\n" }],
    ["const grid = [];\n\ngrid[1][0];", { crash: { name: "TypeError", line: 3 } }],
    ["async function main() {\n  null.x;\n}\nmain();", { crash: { name: "TypeError", line: 2 } }],
  ]) {
    expect(await run("javascript", source, { depth: 1e5 }), source).toMatchObject(ending);
  }
  await tab.expect(() => document.querySelectorAll("iframe").length).toBe(1);
});

test("Python is downloaded once, runs and is stopped @everywhere", async ({ tab, site }) => {
  const run = await openSandbox(tab, site);
  const status = () => tab.evaluate(() => sandbox.runtimeStatus("python"));
  const { bytes, cached } = await status();
  expect(cached).toBe(false);
  const first = await run("python", "print(sum(map(int, open(0))))", { input: "1\n2\n" });
  expect(first).toMatchObject({ ending: "finished", stdout: "3\n" });
  expect(first.progress).toContainEqual({ stage: "download", loaded: bytes, total: bytes });
  expect(await status()).toEqual({ bytes, cached: true });

  const deep = "import sys\nsys.setrecursionlimit(10**6)\ndive = lambda n: n and dive(n - 1)\n";
  for (const [source, ending, limits = {}] of [
    [`${deep}print(dive(10**5))`, { stdout: "0\n" }],
    [`${deep}dive(-1)`, { crash: { cause: "recursion", line: 3 } }, { depth: 50_000 }],
    [
      `${deep}dive = lambda n: any(map(dive, [n]))\ndive(0)`,
      { limitation: { reason: "stack", line: 4, depth: expect.any(Number) } },
    ],
    ["print(1)\nwhile True: pass", { ending: "time-out", stdout: "1\n" }, { seconds: 0.2 }],
    ["bytearray(2 * 10**9)", { limitation: { reason: "memory" } }],
    ["\n[][0]", { crash: { cause: "index", line: 2 } }],
  ]) {
    expect(await run("python", source, limits), source).toMatchObject(ending);
  }
});

test("Clang compiles in the sandbox, and its programs are stopped", async ({ page, site }) => {
  const run = await openSandbox(new Tab(page), site);
  const source = `#include <stdio.h>
int main() {
  volatile int n;
  scanf("%d", &n);
  while (n < 0);
  printf("%d", 6 / n);
}`;
  expect(await run("c", source, { input: "-1", seconds: 0.2 })).toMatchObject({
    ending: "time-out",
  });
  expect(await run("c", source, { input: "2" })).toMatchObject({ stdout: "3" });
  expect(await run("c", source, { input: "0" })).toMatchObject({ crash: { line: 6 } });
});

test("a compile that is given up makes way for the next @everywhere", async ({ tab, site }) => {
  const run = await openSandbox(tab, site);
  const abandon = (source) => sandbox.abandon("cpp", source);
  expect(await tab.evaluate(abandon, slowToCompile)).toBe("AbortError");
  expect(await run("c", 'int main() { puts("next"); }')).toMatchObject({ stdout: "next\n" });
});

test("a copy without a runtime says so, and still runs JavaScript", async ({ page, site }) => {
  await page.route("**/runtimes/**", (route) => route.fulfill({ status: 404 }));
  for (const address of [site, pathToFileURL(`${siteFolder}offline.html`).href]) {
    const run = await openSandbox(new Tab(page), address);
    expect(await run("python", "print(1)")).toMatchObject({ refused: "no-runtime" });
    expect(await run("javascript", "console.log(1)")).toMatchObject({ stdout: "1\n" });
  }
});

test("a download that is cut short is not kept", async ({ page, site }) => {
  await page.route("**/runtimes/*.bin", (route) => route.fulfill({ body: "short" }));
  const run = await openSandbox(new Tab(page), site);
  expect(await run("python", "print(1)")).toMatchObject({ refused: "download" });
  const kept = async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url);
  expect(await page.evaluate(kept)).toEqual([expect.stringMatching(/\.js$/)]);
});

test("where the host forbids the sandbox, nothing is run", async ({ page, publish }) => {
  const address = publish("", { "content-security-policy": "worker-src 'none'" });
  const run = await openSandbox(new Tab(page), address);
  expect(await run("javascript", "console.log(1)")).toMatchObject({ refused: "no-sandbox" });
});

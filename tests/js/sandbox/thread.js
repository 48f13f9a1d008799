// Makes a worker thread look enough like a browser's worker.
import { workerData } from "node:worker_threads";

const node = process;
// Node loads these on first use, and needs `process` to do so.
await new Response(new Response("").body.pipeThrough(new CompressionStream("gzip"))).text();
await import("data:text/javascript,");

Object.assign(globalThis, {
  self: globalThis,
  postMessage() {},
  location: "https://sandbox.invalid/",
  WorkerGlobalScope: Object,
  addEventListener: (_, listener) =>
    node.on("unhandledRejection", (reason) => listener({ reason, preventDefault() {} })),
});
// Pyodide takes this as the mark of a bundler's stand-in.
Object.assign(node, { browser: true, type: "renderer" });

await import(`data:text/javascript;base64,${Buffer.from(workerData.script).toString("base64")}`);
globalThis.onmessage({ data: {}, ports: [workerData.port] });

/** The name of one of a worker's functions, and its argument. */
export type Request = [name: string, argument: unknown];

/** A result with `spent` asks for the worker to be replaced. */
type Service = Record<string, (argument: never) => unknown>;

/** With these a program could keep the page busy. And WebKit gives even an opaque origin a cache. */
const withheld = ["postMessage", "Worker", "SharedWorker", "BroadcastChannel", "close", "caches"];

/** Answers requests on the port that comes with the worker's first message. */
export function serve(service: Service): void {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    for (const name of withheld) {
      for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
        Reflect.deleteProperty(owner, name);
      }
    }
    const reply = port.postMessage.bind(port);
    port.onmessage = async ({ data: [name, argument] }: MessageEvent<Request>) => {
      try {
        reply(await service[name](argument as never));
      } catch (error) {
        reply({ failure: String(error), spent: true });
      }
    };
    reply({ origin: self.origin });
  };
}

export function gunzipped(bytes: ArrayBuffer, type = ""): Response {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

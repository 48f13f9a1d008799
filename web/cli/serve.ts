import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { Misuse, parseFlags, wholeNumber } from "./flags.ts";
import { defaultPort, localSite } from "./site.ts";

const anyPort = 0;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

function filesOf(folder: string): RequestListener {
  const files = sirv(folder, {
    // Reads the disk at each request, so a reload shows a new build.
    dev: true,
    setHeaders(response, path) {
      // Otherwise a script is decoded as the page that embeds it is, which may not be as UTF-8.
      if (path.endsWith(".js")) response.setHeader("Content-Type", "text/javascript;charset=utf-8");
    },
  });
  return (request, response) => {
    // No file here is worth sending in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  };
}

async function listen(respond: RequestListener, host: string, port: number): Promise<Server> {
  const server = createServer(respond).listen(port, host);
  await once(server, "listening");
  return server;
}

/** Takes both loopback addresses, since "localhost" may mean either. Resolves to the port. */
async function listenOnLoopback(respond: RequestListener, wanted: number): Promise<number> {
  const server = await listen(respond, "127.0.0.1", wanted);
  const { port } = server.address() as AddressInfo;
  try {
    await listen(respond, "::1", port);
  } catch (error) {
    // Any other failure means that this machine has no IPv6.
    if (codeOf(error) === "EADDRINUSE") {
      server.close();
      throw error;
    }
  }
  return port;
}

async function takePort(respond: RequestListener, chosen?: number): Promise<number> {
  try {
    return await listenOnLoopback(respond, chosen ?? defaultPort);
  } catch (error) {
    const taken = codeOf(error) === "EADDRINUSE";
    if (taken && chosen === undefined) {
      console.error(`Port ${defaultPort} is taken, so this is on a free one.`);
      return listenOnLoopback(respond, anyPort);
    }
    const cause = taken ? "is taken" : `cannot be used (${codeOf(error)})`;
    throw new Misuse(`Port ${chosen ?? defaultPort} ${cause}. Choose another with --port.`);
  }
}

/** `gridwave` alone: serves a built site until the process ends. Resolves to its address. */
export async function serve(args: string[], folder: string): Promise<string> {
  const { values, positionals } = parseFlags(args, { port: { type: "string" } });
  if (positionals.length > 0) {
    throw new Misuse(`There is no command "${positionals[0]}". See "gridwave --help".`);
  }
  const chosen = values.port === undefined ? undefined : wholeNumber("port", values.port, 65535);
  const address = localSite(await takePort(filesOf(folder), chosen));
  console.log(`Gridwave is at ${address} (Ctrl-C stops it)`);
  return address;
}

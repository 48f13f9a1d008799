import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const siteFolder = fileURLToPath(new URL("../../dist/site/", import.meta.url));

export async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** The built site under a sub-path, as on GitHub Pages, and with no CORS headers. */
export async function serveSite() {
  const files = sirv(siteFolder, { dev: true });
  const { origin, close } = await listen((request, response) => {
    if (!request.url.startsWith("/repo/")) return response.writeHead(404).end();
    request.url = request.url.slice("/repo".length);
    files(request, response);
  });
  return { address: `${origin}/repo/`, close };
}

/** Someone's blog, on another origin. `publish` gives the address of a new post. */
export async function serveBlog() {
  const posts = [];
  const { origin, close } = await listen((request, response) => {
    const post = posts[request.url.slice(1)];
    if (!post) return response.writeHead(204).end();
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...post.headers });
    response.end(`<!doctype html><html lang="en"><title>A post</title><body>${post.body}`);
  });
  return { publish: (body, headers) => `${origin}/${posts.push({ body, headers }) - 1}`, close };
}

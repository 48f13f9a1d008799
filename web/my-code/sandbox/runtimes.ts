import { type BuildOptions, downloadFailed, type Runtime, SandboxError } from "./sandbox.ts";

/** The index of `runtimes/`, which the page names. A file's path changes whenever its content does. */
export type Manifest = Record<string, Record<string, { path: string; bytes: number }>>;

const addressOf = (path: string): string => new URL(`runtimes/${path}`, document.baseURI).href;

/** A page on plain HTTP or in a private window may have none, and downloads at each visit. */
const openCache = async (): Promise<Cache | undefined> =>
  globalThis.caches?.open(`gridwave ${addressOf("")}`).catch(() => undefined);

/** Whether the host has this file. Rejects if the host cannot be reached. */
export async function isServed(address: string): Promise<boolean> {
  const { ok, headers } = await fetch(address, { method: "HEAD" });
  // Some hosts answer every address with their front page.
  return ok && !headers.get("content-type")?.includes("html");
}

async function readManifest(): Promise<Manifest | undefined> {
  const index = document.querySelector<HTMLMetaElement>("meta[name=runtimes]")?.content;
  if (!index || !location.protocol.startsWith("http")) return undefined;
  const response = await fetch(addressOf(index));
  if (response.status >= 500) throw new Error(response.statusText);
  // Some hosts answer for a missing file with their home page.
  const manifest = response.ok ? await response.json().catch(() => undefined) : undefined;
  // The licences are the one file that keeps its name from one deployment to the next.
  const hasChanged = !manifest && (await isServed(addressOf("licences.txt")));
  if (hasChanged) throw new Error("The site has changed since this page.");
  return manifest;
}

export async function statusOf(
  name: string,
): Promise<{ bytes: number; cached: boolean } | undefined> {
  const manifest = await readManifest().catch(downloadFailed);
  if (!manifest?.[name]) return undefined;
  const files = Object.values(manifest[name]);
  const cache = await openCache();
  const copies = await Promise.all(files.map(({ path }) => cache?.match(addressOf(path))));
  return { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), cached: copies.every(Boolean) };
}

async function download(
  address: string,
  onBytes: (count: number) => void,
  signal?: AbortSignal,
): Promise<ArrayBuffer> {
  const { ok, body, statusText } = await fetch(address, { signal });
  if (!ok || !body) throw new Error(statusText);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}

async function forgetOldVersions(cache: Cache, manifest: Manifest): Promise<void> {
  const current = Object.values(manifest).flatMap((files) =>
    Object.values(files).map(({ path }) => addressOf(path)),
  );
  for (const { url } of await cache.keys()) {
    if (!current.includes(url)) await cache.delete(url);
  }
}

async function fetchRuntime(
  name: string,
  { signal, onProgress, cachedOnly }: BuildOptions,
): Promise<Runtime | undefined> {
  const manifest = await readManifest();
  if (!manifest?.[name]) return undefined;
  const cache = await openCache();
  if (cache) await forgetOldVersions(cache, manifest);
  const total = Object.values(manifest[name]).reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  function count(bytes: number): void {
    loaded += bytes;
    onProgress?.({ stage: "download", loaded, total });
  }

  const files: Runtime["files"] = {};
  for (const [file, { path, bytes }] of Object.entries(manifest[name])) {
    const address = addressOf(path);
    const copy = await cache?.match(address);
    if (copy) {
      files[file] = await copy.arrayBuffer();
      loaded += bytes;
      continue;
    }
    if (cachedOnly) return undefined;
    count(0);
    files[file] = await download(address, count, signal);
    if (files[file].byteLength !== bytes) throw new Error(`${path} is not whole`);
    // A full disk is no reason to stop.
    await cache?.put(address, new Response(files[file])).catch(() => {});
  }
  const { "worker.js": script, ...rest } = files;
  return { script: new TextDecoder().decode(script), files: rest };
}

/** Gets a runtime from the browser's cache, or else from the site. */
export async function load(name: string, options: BuildOptions): Promise<Runtime> {
  const runtime = await fetchRuntime(name, options).catch((cause) => {
    options.signal?.throwIfAborted();
    return downloadFailed(cause);
  });
  if (!runtime) throw new SandboxError("no-runtime");
  return runtime;
}

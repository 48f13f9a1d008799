export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Not by way of a Blob, which WebKit cannot read in a worker of a page that is opened from disk. */
export function streamOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Response(bytes).body as ReadableStream<Uint8Array<ArrayBuffer>>;
}

export function inflate(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array> {
  return streamOf(bytes).pipeThrough(new DecompressionStream("deflate-raw"));
}

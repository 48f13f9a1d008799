// A text in a link: its UTF-8, in zlib's format, whose checksum tells when it is cut or changed.
import { fromBase64, streamOf } from "../engine/bytes.ts";
import { damaged, toBase64Url } from "./link-packing.ts";

export async function packText(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  const deflated = streamOf(bytes).pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()));
}

/** Rejects as soon as the text passes `longest` characters, with an error that names the key. */
export async function unpackText(
  key: "code" | "input",
  packed: string,
  longest: number,
): Promise<string> {
  if (packed.length > longest) throw damaged(key);
  try {
    const pieces = streamOf(fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/")))
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = "";
    for (let piece = await pieces.read(); !piece.done; piece = await pieces.read()) {
      text += piece.value;
      if (text.length > longest) throw damaged(key);
    }
    return text;
  } catch {
    throw damaged(key);
  }
}

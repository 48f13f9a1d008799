// A text in a link: its UTF-8, in zlib's format, whose checksum tells when it is cut or changed.
import { fromBase64, streamOf } from "../engine/bytes.ts";
import type { Problem } from "../engine/problems.ts";
import { fieldsOf } from "./keys.ts";
import { damaged, toBase64Url } from "./packing.ts";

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

// The key of a link that holds a judge's whole input, of which the link's grid is one case.

const longestInput = 2 ** 22;

/** To add to the end of a link. It is empty where the grid alone says all, or no link could. */
export async function inputKey(problem: Problem, cases: number, input: string): Promise<string> {
  const isNeeded = problem.hasCases && cases > 1 && input.length <= longestInput;
  return isNeeded ? `&input=${await packText(input)}` : "";
}

export async function inputIn(fragment: string): Promise<string | undefined> {
  const packed = fieldsOf(fragment)
    .get("input")
    ?.match(/[\w-]*/)?.[0];
  return packed === undefined ? undefined : unpackText("input", packed, longestInput);
}

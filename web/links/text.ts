// A text in a link: its UTF-8, in zlib's format, whose checksum tells when it is cut or changed.
import { streamOf } from "../engine/bytes.ts";
import type { Problem } from "../engine/problems.ts";
import { fieldsOf } from "./keys.ts";
import { damaged, deflateToText, fromBase64Url } from "./packing.ts";

export const packText = (text: string): Promise<string> =>
  deflateToText(new TextEncoder().encode(text), "deflate");

/** Rejects as soon as the text passes `longest` characters, with an error that names the key. */
export async function unpackText(
  key: "code" | "input",
  packed: string,
  longest: number,
): Promise<string> {
  if (packed.length > longest) throw damaged(key);
  try {
    const pieces = streamOf(fromBase64Url(packed))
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

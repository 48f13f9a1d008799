// The `z` of a link: a header and the cells as bits, deflated, in base64url. See docs/storage.md.

import { largestOf } from "../board/solved.ts";
import { fromBase64, streamOf } from "../engine/bytes.ts";
import { limits } from "../engine/generated/limits.ts";
import { GridError } from "../engine/grid-error.ts";
import type { Grid } from "../engine/types.ts";

/** Where each field begins. */
const at = { checksum: 0, rows: 4, cols: 6, bits: 8, longSide: 9 };

/** A side past this is written as 0, and in full before the cells. */
const longestShortSide = 0xffff;

const headerLength = (rows: number, cols: number): number =>
  at.longSide + (Math.max(rows, cols) > longestShortSide ? 4 : 0);

const packedLength = (rows: number, cols: number, bits: number): number =>
  headerLength(rows, cols) + Math.ceil((rows * cols * bits) / 8);

/** The bits that a cell may take. None of these spans two bytes. */
const widths = [1, 2, 4, 8];

const longestPacked = packedLength(1, limits.side ** 2, 8);

/** With a key, only what that key holds is lost. */
export const damaged = (key?: string): GridError =>
  new GridError({ code: "shape", reason: "linkDamaged", facts: key ? [key] : [] });

const tooLarge = (): GridError =>
  new GridError({ code: "limit", reason: "linkTooLarge", facts: [String(limits.side)] });

/** FNV-1a. Raw deflate has no check of its own, so one wrong letter could give another grid. */
export function checksum(bytes: Uint8Array, from = 0): number {
  let hash = 0x811c9dc5;
  for (let index = from; index < bytes.length; index++) {
    hash = Math.imul(hash ^ bytes[index], 0x01000193);
  }
  return hash >>> 0;
}

/** Compresses bytes, and spells them in base64url. */
export async function deflateToText(
  bytes: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
): Promise<string> {
  const stream = streamOf(bytes).pipeThrough(new CompressionStream(format));
  return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

export const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));

function toBase64Url(bytes: Uint8Array): string {
  let binary = "";
  for (let from = 0; from < bytes.length; from += 8192) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(from, from + 8192));
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops at the largest grid. A browser inflates each piece whole, so the pieces are small. */
async function inflateWithinLimit(deflated: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  let fed = 0;
  let length = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      if (fed >= deflated.length) return stream.close();
      stream.enqueue(deflated.subarray(fed, fed + 4096));
      fed += 4096;
    },
  });
  const guard = new TransformStream({
    transform(piece: Uint8Array, stream) {
      length += piece.length;
      if (length > longestPacked) throw tooLarge();
      stream.enqueue(piece);
    },
  });
  const inflated = pieces.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(guard);
  return new Response(inflated).arrayBuffer().catch(() => {
    throw length > longestPacked ? tooLarge() : damaged();
  });
}

export async function pack({ rows, cols, cells }: Grid): Promise<string> {
  const largest = largestOf(cells);
  const bits = widths.find((width) => largest >> width === 0) as number;
  const packed = new Uint8Array(packedLength(rows, cols, bits));
  const first = headerLength(rows, cols);
  for (let cell = 0, bit = 0; cell < cells.length; cell++, bit += bits) {
    packed[first + (bit >> 3)] |= cells[cell] << (bit & 7);
  }
  const header = new DataView(packed.buffer);
  const setSide = (field: number, side: number): void =>
    side > longestShortSide ? header.setUint32(at.longSide, side) : header.setUint16(field, side);
  setSide(at.rows, rows);
  setSide(at.cols, cols);
  header.setUint8(at.bits, bits);
  header.setUint32(at.checksum, checksum(packed, at.rows));
  return deflateToText(packed, "deflate-raw");
}

export async function unpack(text: string, longestSide: number): Promise<Grid> {
  if (text.length > 2 * longestPacked) throw tooLarge();
  if (/[^\w-]/.test(text) || text.length % 4 === 1) throw damaged();
  const packed = new Uint8Array(await inflateWithinLimit(fromBase64Url(text)));
  const header = new DataView(packed.buffer);
  if (packed.length <= at.longSide || header.getUint32(at.checksum) !== checksum(packed, at.rows)) {
    throw damaged();
  }
  const longSide = packed.length > at.longSide + 4 ? header.getUint32(at.longSide) : 0;
  const rows = header.getUint16(at.rows) || longSide;
  const cols = header.getUint16(at.cols) || longSide;
  const bits = header.getUint8(at.bits);
  if (Math.max(rows, cols) > longestSide || rows * cols > limits.side ** 2) throw tooLarge();
  if (!widths.includes(bits) || packed.length !== packedLength(rows, cols, bits)) throw damaged();

  const first = headerLength(rows, cols);
  const cells = new Uint8Array(rows * cols);
  for (let cell = 0, bit = 0; cell < cells.length; cell++, bit += bits) {
    cells[cell] = (packed[first + (bit >> 3)] >> (bit & 7)) & ((1 << bits) - 1);
  }
  return { rows, cols, cells };
}

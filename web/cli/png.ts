import { crc32, deflateSync } from "node:zlib";
import type { Pixels } from "../render/surface.ts";

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A far-off board's pixels as a `data:` address, which in a browser a canvas would give. */
export function pngAddress({ width, height, data }: Pixels): string {
  const [noFilter, eightBitRgba] = [Buffer.of(0), Buffer.of(8, 6, 0, 0, 0)];
  const rows = Array.from({ length: height }, (_, row) => [
    noFilter,
    Buffer.from(data.buffer, 4 * width * row, 4 * width),
  ]);
  const file = Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), eightBitRgba])),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return `data:image/png;base64,${file.toString("base64")}`;
}

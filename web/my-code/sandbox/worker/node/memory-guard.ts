import { mostMemory } from "../outputs.ts";

/** Roughly what one element of an array takes. */
function bytesOf(item: unknown): number {
  if (typeof item !== "object") return 16;
  if (ArrayBuffer.isView(item)) return 64 + item.byteLength;
  return 56 + (Array.isArray(item) ? 6 * item.length : 0);
}

/**
 * A worker cannot measure its heap, and to exhaust it ends the whole process. What runs away in a
 * search is an array that is pushed to, so this stops the program when one grows too heavy.
 */
export function guardMemory(onExcess: () => void): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (this: unknown[], ...items: unknown[]): number {
    const length = push.apply(this, items);
    if (length % 16 === 0 && length * bytesOf(items[0]) > mostMemory) onExcess();
    return length;
  };
}

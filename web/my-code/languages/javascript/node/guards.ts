// What a process would give a program for nothing: a clean start, and a limit on its memory.
import { mostMemory } from "../../../sandbox/worker.ts";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

/**
 * Gives a function that undoes what a program did to the globals and the usual prototypes, and says
 * whether it could. That takes a fraction of a millisecond, where a new worker takes tens.
 */
export function rememberGlobals(): () => boolean {
  const types = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set, Promise];
  const owners = [globalThis, Math, JSON, ...types, ...types.map((type) => type.prototype)];
  const saved = owners.map((owner: object) => ({
    owner,
    properties: new Map(ownKeys(owner).map((key) => [key, getOwnPropertyDescriptor(owner, key)])),
  }));

  return () => {
    let clean = true;
    for (const { owner, properties } of saved) {
      for (const key of ownKeys(owner)) {
        if (!properties.has(key) && !deleteProperty(owner, key)) clean = false;
      }
      for (const [key, before = {}] of properties) {
        const now = getOwnPropertyDescriptor(owner, key);
        if (now && Object.is(now.value, before.value) && now.get === before.get) continue;
        if (!defineProperty(owner, key, before)) clean = false;
      }
    }
    return clean;
  };
}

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

import type { Llvm } from "./llvm.ts";

/** The innermost line of the user's source among offsets in a binary, from its debug information. */
export async function lineAt(
  llvm: Llvm,
  binary: Uint8Array,
  offsets: number[],
): Promise<number | undefined> {
  llvm.write("located.wasm", binary);
  // An engine counts from the start of the file, and the debug information from that of the code.
  const sections = await llvm.run(["readobj", "--sections", "located.wasm"]);
  const code = Number(/Type: CODE.*\s+Size: \d+\s+Offset: (\d+)/.exec(sections)?.[1]);
  const addresses = offsets.map((offset) => String(offset - code));
  const places = await llvm.run(["symbolizer", "--obj=located.wasm", ...addresses]);
  return Number(/submitted\.c(?:pp)?:([1-9]\d*)/.exec(places)?.[1]) || undefined;
}

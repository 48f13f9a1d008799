const numbersAtOnce = 1 << 16;

export function note(sentence: string): void {
  console.error(`Note: ${sentence}`);
}

/** JSON with typed arrays as plain ones, in pieces: the whole can be hundreds of megabytes. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (ArrayBuffer.isView(value)) {
    const numbers = value as Int32Array;
    yield "[";
    for (let at = 0; at < numbers.length; at += numbersAtOnce) {
      yield (at > 0 ? "," : "") + numbers.subarray(at, at + numbersAtOnce).join();
    }
    yield "]";
  } else if (Array.isArray(value)) {
    yield "[";
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ",";
      yield* jsonPieces(item);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    yield "{";
    for (const [index, [name, field]] of fields.entries()) {
      yield `${index > 0 ? "," : ""}${JSON.stringify(name)}:`;
      yield* jsonPieces(field);
    }
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
}

/** Prints the pieces as one line, no faster than they are read, and stops if the reader does. */
export async function printLine(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    const failure = await new Promise((written) => process.stdout.write(piece, written));
    if (failure) return;
  }
  process.stdout.write("\n");
}

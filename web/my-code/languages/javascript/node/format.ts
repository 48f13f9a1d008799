/** Near enough to Node's for a glance at an array. Numbers and strings, the answers, are exact. */
export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (Object.is(value, -0)) return "-0";
  if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";

  const inner = (item: unknown) => inspect(item, depth + 1);
  const list = (items: string[], open: string, close: string) =>
    items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return list(Array.from(value as unknown[], inner), "[", "]");
  }
  if (value instanceof Set) return list([...value].map(inner), `Set(${value.size}) {`, "}");
  if (value instanceof Map) {
    const pairs = [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`);
    return list(pairs, `Map(${value.size}) {`, "}");
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return list(fields, "{", "}");
}

const placeholders: Record<string, (value: unknown) => string> = {
  s: (value) => inspect(value),
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value)),
  i: (value) => String(Number.parseInt(String(value), 10)),
  f: (value) => String(Number.parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: (value) => inspect(value, 1),
  O: (value) => inspect(value, 1),
};

/** As `console.log` joins its arguments. */
export function format(...values: unknown[]): string {
  if (values.length > 1 && typeof values[0] === "string") {
    values[0] = values[0].replace(/%([sdifjoO%])/g, (whole, letter: string) => {
      if (letter === "%") return "%";
      return values.length > 1 ? placeholders[letter](values.splice(1, 1)[0]) : whole;
    });
  }
  return values.map((value) => inspect(value)).join(" ");
}

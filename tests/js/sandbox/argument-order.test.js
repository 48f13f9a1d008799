import { expect, test } from "vitest";
import { withGccsOrder } from "../../../web/my-code/languages/cpp/clang/argument-order.ts";

const reader = 'int rd() { int n; scanf("%d", &n); return n; }\n';

test.each([
  "int dfs(int a) { return a ? max(dfs(a - 1), dfs(a - 2)) + rd() : 0; }",
  "q.push({rd(), rd()}); f(rd(), n); f(rd() - rd(), 1);",
  "for (int a = rd(), b = rd(); ; ); while (n = rd(), m = rd(), n); if (a = rd(), b = rd());",
  "sort(v.begin(), v.end(), [] { int a = rd(), b = rd(); });",
  "struct P { int id() { return r * 10 + c; } }; join(p[0].id(), p[1].id());",
  'puts("f(rd(), rd())"); // f(rd(), rd())',
])("a call whose order is plain is left: %s", (source) => {
  expect(withGccsOrder(reader + source)).toBe(reader + source);
});

test.each([
  "f(cin.get(), cin.get());",
  "f(getc(stdin), getc(stdin));",
  "auto next = [&]() -> int { return rd(); }; f(next(), next());",
  "#define EMPTY\n#define gc() getchar()\ntemplate <class T> T get() { return gc(); } f(get<int>(), rd());",
])("a read is known by what it does: %s", (source) => {
  expect(withGccsOrder(reader + source)).toContain("gridwave_kept");
});

test("a macro's arguments have no plain order", () => {
  expect(withGccsOrder(`${reader}#define both(a, b) a, b\nboth(rd(), rd());`)).toBeUndefined();
});

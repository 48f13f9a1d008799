import { expect, test } from "vitest";
import { problemTable } from "../../../web/engine/problems.ts";
import { describeChecks } from "./checks.js";
import { buildRunner, runOnce } from "./harness.js";

const run = (source, limits) => runOnce("python", source, limits);

describeChecks(
  "python",
  problemTable.map(({ id }) => id),
);

test.each([
  "input()\nprint(input())",
  "import sys\ninput = sys.stdin.readline\ninput()\nsys.stdout.write(input())",
  "from sys import stdin, stdout\nstdout.buffer.write(stdin.buffer.readlines()[1])",
  "_, row, _ = open(0)\nopen(1, 'w').write(row)",
  "print(open('/dev/stdin').read().split()[2])",
  "import io, os\nos.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).readlines()[1])",
  "import fileinput\nprint(list(fileinput.input())[1], end='')",
  "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\nprint(list(sys.stdin)[1].strip())",
  "def main():\n    print('010')\n    exit()\nif __name__ == '__main__':\n    main()\nprint('after')",
  "import os\nprint('010', flush=True)\nos._exit(0)",
  "import atexit, io, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint('010')",
  "import resource, sys, threading\nresource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))\nthreading.stack_size(2**27)\nthread = threading.Thread(target=print, args=['010'])\nthread.start()\nthread.join()",
  "import sys\nsys.setrecursionlimit(10**6)\ndef dive(n):\n    return n and dive(n - 1)\ndive(300000)\nprint('010')",
  "from queue import Queue\nq = Queue()\nq.put('010')\nprint(q.get())",
  "# -*- coding: euc-kr -*-\n행 = '010'\nif 행:\n\u00a0\u00a0print(행)",
])("it runs as at a judge: %j", async (source) => {
  expect(await run(source)).toMatchObject({ ending: "finished", stdout: "010\n", stderr: "" });
});

test("each run starts clean", async () => {
  const source = `import builtins, math, os, sys
print(hasattr(builtins, "seen"), math.inf, os.listdir(), sys.getrecursionlimit() < 2000, input())
builtins.seen = math.inf = 1
open("left.txt", "w").close()
sys.setrecursionlimit(5000)
sys.stdin = builtins.input = None
sys.stdout.close()
os.close(0)`;
  for (let round = 0; round < 2; round++) {
    expect((await run(source)).stdout).toBe("False inf ['submitted.py'] True 2 3\n");
  }
});

test("a syntax error has its place", async () => {
  const source = "a = 1\nif a\n    pass";
  await expect(
    buildRunner({ language: "python", problem: "boj-2206", source }),
  ).rejects.toMatchObject({
    message: expect.stringContaining("SyntaxError: expected ':'"),
    line: 2,
    column: 5,
  });
});

test.each([
  ["def at(row):\n    return row[3]\nat([])", { cause: "index", name: "IndexError", line: 2 }],
  ["def dive(n):\n    return n and dive(n - 1)\ndive(1000)", { cause: "recursion", line: 2 }],
  ["import sys\nsys.stdin = open('input.txt')", { name: "FileNotFoundError", line: 2 }],
  ["exit(3)", { cause: "exit", status: 3 }],
])("a crash has its line: %j", async (source, crash) => {
  expect(await run(source)).toMatchObject({ ending: "crash", crash });
});

test("the default limit on recursion is no lower than CPython's", async () => {
  const source = "def dive(n):\n    return n and dive(n - 1)\nprint(dive(998))";
  expect((await run(source)).stdout).toBe("0\n");
});

test("an endless loop is stopped, and keeps its output", async () => {
  const stopped = await run("print('before')\nwhile True: pass", { seconds: 0.2 });
  expect(stopped).toMatchObject({ ending: "time-out", stdout: "before\n" });
  expect((await run("while True: print(1)", { outputBytes: 1000 })).ending).toBe("endless-output");
});

test.each([
  ["\nimport numpy", { reason: "missing-module", name: "numpy", line: 2 }],
  ["cells = [0] * (4 * 10**8)", { reason: "memory", line: 1 }],
  ["from array import array\narray('l', [2**40])", { reason: "narrow-long", line: 2 }],
  [
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef dive(n):\n    return n and dive(n - 1)\ndive(10**5)",
    { reason: "stack" },
  ],
])("a limit of the browser is not the program's fault: %j", async (source, limitation) => {
  expect(await run(source)).toMatchObject({ ending: "inconclusive", limitation });
  expect((await run("print(1)")).stdout).toBe("1\n");
});

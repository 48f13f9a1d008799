import type { Signature } from "../driver.ts";
import { type LanguageFacts, parameterNames, spellType } from "../facts.ts";

const inPython = (type: string): string =>
  spellType(type, { char: "str", string: "str" }, (item) => `List[${item}]`);

function emptyFunction(signature: Signature): string {
  const { name, inClass, parameters, returns } = signature;
  if (!inClass) return `def ${name}(${parameterNames(signature)}):\n    `;
  const typed = parameters.map(({ name, type }) => `${name}: ${inPython(type)}`).join(", ");
  return `class Solution:\n    def ${name}(self, ${typed}) -> ${inPython(returns)}:\n        `;
}

const wrongProgram = `from collections import deque

n, m = map(int, input().split())
a = [input() for _ in range(n)]
seen = [[0] * m for _ in range(n)]
seen[0][0] = 1
q = deque([(0, 0, 0)])

while q:
    x, y, used = q.popleft()
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        nx, ny = x + dx, y + dy
        if not (0 <= nx < n and 0 <= ny < m):
            continue
        if seen[nx][ny]:
            continue
        cost = used + int(a[nx][ny])
        if cost <= 1:
            seen[nx][ny] = seen[x][y] + 1
            q.append((nx, ny, cost))

print(seen[n - 1][m - 1] or -1)
`;

export const python: LanguageFacts = {
  name: "Python",
  endings: [".py"],
  fileName: "mine.py",
  detect: {
    sign: /^[ \t]*(def \w+\(|from [\w.]+ import |import [\w., ]+$|for \w[\w, ()]* in .+:|while [^;?\n]+:\s*$)|^print\(|\b(map\(int,|int\(input\()/m,
    rank: 1,
  },
  lineComment: "#",
  indent: "    ",
  literals: { true: "True", false: "False", null: "None" },
  isCompiled: false,
  listing: "python",
  skeleton: { program: "import sys\ninput = sys.stdin.readline\n\n", function: emptyFunction },
  wrongProgram,
  errors: {
    thrown: /^([\w.$]*(?:Error|Exception))(?:: (.*))?$/,
    causes: {
      memory: /MemoryError/,
      recursion: /RecursionError/,
      index: /IndexError/,
      arithmetic: /ZeroDivisionError/,
    },
    beforeLine: '", line ',
    remedies: new Map([["RecursionError", "In Python, see sys.setrecursionlimit."]]),
    slips: [
      ["python-2", /^name '(xrange|raw_input|unichr|basestring|long)' is not defined/],
      ["local-file", /No such file or directory: '(.+)'/],
    ],
  },
};

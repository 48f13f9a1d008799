import type { Signature } from "../driver.ts";
import { type LanguageFacts, spellType } from "../facts.ts";

const inCpp = (type: string): string => spellType(type, {}, (item) => `vector<${item}>`);

function emptyFunction({ name, inClass, parameters, returns }: Signature): string {
  const typed = parameters.map(({ name, type }) => {
    return `${inCpp(type)}${inClass && type.endsWith("[]") ? "&" : ""} ${name}`;
  });
  const head = `${inCpp(returns)} ${name}(${typed.join(", ")})`;
  if (inClass) return `class Solution {\npublic:\n    ${head} {\n        \n    }\n};`;
  return `#include <string>\n#include <vector>\nusing namespace std;\n\n${head} {\n    \n}`;
}

const wrongProgram = `#include <cstdio>
#include <queue>
using namespace std;

struct State { int x, y, used; };
int n, m, seen[1000][1000];
char a[1000][1001];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    queue<State> q;
    seen[0][0] = 1;
    q.push({0, 0, 0});
    while (!q.empty()) {
        auto [x, y, used] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (seen[nx][ny]) continue;
            int cost = used + a[nx][ny] - '0';
            if (cost <= 1) {
                seen[nx][ny] = seen[x][y] + 1;
                q.push({nx, ny, cost});
            }
        }
    }
    int cells = seen[n - 1][m - 1];
    printf("%d\\n", cells ? cells : -1);
}
`;

export const cpp: LanguageFacts = {
  name: "C++",
  endings: [".cpp", ".cc", ".cxx"],
  fileName: "mine.cpp",
  detect: {
    sign: /^[ \t]*#[ \t]*include[ \t]*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|\bvector<\w|^[ \t]*public:/m,
    rank: 2,
  },
  lineComment: "//",
  indent: "    ",
  isCompiled: true,
  listing: "cpp",
  skeleton: {
    program: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}",
    function: emptyFunction,
  },
  wrongProgram,
  errors: {
    // It also fails in every way that C does.
    thrown: /instance of '(.+)'(?:\s+what\(\):\s+(.*))?/,
    causes: { memory: /bad_alloc/, index: /out_of_range/ },
  },
};

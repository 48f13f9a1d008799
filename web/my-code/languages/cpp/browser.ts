import { cpp as grammar } from "@codemirror/lang-cpp";
import type { Runner } from "../../check/runner.ts";
import {
  buildErrorIn,
  inconclusiveRunner,
  limitationIn,
  lineIn,
  runIn,
  runnerIn,
  textIn,
} from "../../sandbox/replies.ts";
import { patienceSeconds, type Sandbox, SandboxError } from "../../sandbox/sandbox.ts";
import { type Signature, spellType } from "../driver.ts";
import type { BrowserSupport } from "../language.ts";
import type { ClangSources } from "./clang/commands.ts";
import { cppDriver } from "./driver.ts";

const runtime = "clang";

/** Without the `compiler`, it does not look up lines. */
function runnerOf(binary: Uint8Array, executor: Sandbox, compiler?: Sandbox): Runner {
  const lines = new Map<string, number | undefined>();

  /** The innermost line of the user's among the calls that were under way. */
  async function lineAt(stack: unknown, signal?: AbortSignal): Promise<number | undefined> {
    const offsets = Array.isArray(stack) ? stack.slice(0, 50).filter(Number.isSafeInteger) : [];
    const key = offsets.join();
    if (compiler && offsets.length > 0 && !lines.has(key)) {
      const options = { seconds: patienceSeconds, signal };
      const reply = await compiler.call(["locate", [binary, offsets]], options);
      lines.set(key, lineIn(reply?.line));
    }
    return lines.get(key);
  }

  return runnerIn(executor, binary, 0.1, async (reply, signal) => {
    const run = runIn(reply);
    const note = Object(reply.outOfRange);
    const message = textIn(note.message);
    if (message) {
      const line = lineIn(note.line) ?? (await lineAt(note.stack, signal));
      run.outOfRange = { message, line };
    }
    if (run.ending === "inconclusive" && run.limitation.reason === "stack") {
      run.limitation.line = await lineAt(reply.stack, signal);
    }
    if (run.ending !== "crash") return run;
    const { cause, line = await lineAt(reply.stack, signal) } = run.crash;
    // What goes wrong after an index out of range is only its consequence, unless it speaks for itself.
    const isOwn = cause === "recursion" || (cause === "index" && line !== run.outOfRange?.line);
    run.crash =
      run.outOfRange && !isOwn ? { cause: "index", ...run.outOfRange } : { ...run.crash, line };
    return run;
  });
}

/** Clang serves C as well, which has a driver of its own. */
export const withClang = (
  ending: ClangSources["ending"],
  driverFor: (signature: Signature) => string,
): Omit<BrowserSupport, "detect" | "skeleton"> => ({
  grammar,
  runtime,
  tracer: () => import("./tracer.ts"),
  tracedAs: "cpp",

  async build({ source, judge, signature, variants }, sandboxes, options) {
    const { signal, onProgress } = options;
    const compiler = await sandboxes.withRuntime(runtime, options);
    // A second worker, so that ending an endless loop does not end the compiler.
    const executor = sandboxes.withScript(compiler.script);
    onProgress?.({ stage: "start" });
    await compiler.ready(signal);
    onProgress?.({ stage: "compile" });
    const sources: ClangSources = {
      source,
      ending,
      judge,
      driver: signature && driverFor(signature),
      hasUsualHeaders: signature?.inClass === true,
      variants,
    };
    const [reply] = await Promise.all([
      compiler.call(["compile", sources], { seconds: patienceSeconds, signal }),
      executor.ready(signal),
    ]);
    if (!reply) return inconclusiveRunner({ reason: "slow-machine" });
    if (reply.binary instanceof Uint8Array) {
      return runnerOf(reply.binary, executor, variants ? undefined : compiler);
    }
    if (reply.limitation) return inconclusiveRunner(limitationIn(reply.limitation));
    const complaint = textIn(reply.complaint, 20_000);
    if (!complaint) throw new SandboxError("no-start", { cause: reply.failure });
    throw buildErrorIn(complaint, reply);
  },
});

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

struct State { int x, y, used, cells; };
int n, m, seen[1000][1000];
char a[1000][1001];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    queue<State> q;
    seen[0][0] = 1;
    q.push({0, 0, 0, 1});
    while (!q.empty()) {
        auto [x, y, used, cells] = q.front();
        q.pop();
        if (x == n - 1 && y == m - 1) {
            printf("%d\\n", cells);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (seen[nx][ny]) continue;
            int cost = used + a[nx][ny] - '0';
            if (cost <= 1) {
                seen[nx][ny] = 1;
                q.push({nx, ny, cost, cells + 1});
            }
        }
    }
    puts("-1");
}
`;

export const cpp: BrowserSupport = {
  ...withClang("cpp", cppDriver),
  detect: {
    sign: /^[ \t]*#[ \t]*include[ \t]*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|\bvector<\w|^[ \t]*public:/m,
    rank: 2,
  },
  skeleton: {
    lineComment: "//",
    program: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}",
    function: emptyFunction,
  },
  wrongProgram,
};

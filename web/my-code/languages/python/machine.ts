import { BuildError } from "../../check/runner.ts";
import { MissingCompiler, OldCompiler } from "../../machine/compilers.ts";
import { CannotStart } from "../../machine/process.ts";
import type { TempDir } from "../../machine/temp-dir.ts";
import type { MachineSupport } from "../language.ts";
import { pythonDriver, usualImports, withoutEncoding } from "./driver.ts";

/**
 * Does once what would slow each of hundreds of runs. It finds the interpreter behind a version
 * manager's wrapper, the folders of installed packages and the imports. Then it checks the syntax.
 */
const probe = `import json, sys
${usualImports}
source = open("submitted.py", encoding="utf-8").read()
print(json.dumps({
    "interpreter": sys.executable,
    "minor": sys.version_info[1],
    "path": ascii([folder for folder in sys.path if folder]),
    "imports": usual_imports(source),
}))
sys.tracebacklimit = 0
compile(source, "submitted.py", "exec")`;

interface Probed {
  interpreter: string;
  minor: number;
  /** A Python literal. */
  path: string;
  imports: string;
}

/** Syntax, and the minor version of Python 3 that brought it. */
const modernSyntax: [use: RegExp, minor: number][] = [
  [/:=/, 8],
  [/(?<=^\s*)match(?= .*:\s*$)/m, 10],
];

const launchers = ["python3", "python", "py", "pypy3"];

/** Asks each launcher in turn: on Windows, `python` may only advertise the Store. */
async function probeIn(dir: TempDir): Promise<Probed> {
  for (const launcher of launchers) {
    const exit = await dir.runTool([launcher, "-X", "utf8", "-c", probe]).catch((error) => {
      if (!(error instanceof CannotStart)) throw error;
    });
    const report = exit?.stdout.match(/\{"interpreter".*/)?.[0];
    if (!exit || !report) continue;
    const probed: Probed = JSON.parse(report);
    if (exit.status === 0) return probed;
    const lacking = modernSyntax.filter(([, minor]) => probed.minor < minor);
    const feature = lacking.map(([use]) => use.exec(exit.stderr)?.[0]).find(Boolean);
    throw feature ? new OldCompiler(exit.stderr, feature) : new BuildError(exit.stderr);
  }
  throw new MissingCompiler(launchers, "Python 3");
}

export const python: MachineSupport = {
  seconds: 30,
  copy: /submitted\.py/g,

  async build({ source, signature }, dir) {
    const copy = dir.write("submitted.py", withoutEncoding(source));
    const { interpreter, path, imports } = await probeIn(dir);
    const setUp = `import site, sys\nsite.setquit()\nsys.path[:] = ${path}\n`;
    const script = dir.write("driver.py", setUp + pythonDriver(signature, imports));
    return { command: [interpreter, "-S", "-X", "utf8", script], copy };
  },
};

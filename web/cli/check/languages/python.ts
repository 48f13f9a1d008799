import type { Entry } from "../entry.ts";
import { needCompiler } from "../machine.ts";
import { answerFile, type Language } from "./language.ts";

/**
 * Checks the syntax, and does once what would slow each of hundreds of runs. It finds the
 * interpreter behind a version manager's wrapper, and the folders of installed packages. Of all
 * that LeetCode imports for a solution, it picks the names that this one mentions.
 */
const probe = `import builtins, importlib, json, re, sys
sys.tracebacklimit = 0
source = open("submitted.py", encoding="utf-8").read()
compile(source, "submitted.py", "exec")

imports = {}
usual = "typing string re collections heapq bisect copy math random itertools functools operator"
for module in usual.split():
    for name in dir(importlib.import_module(module)):
        if not name.startswith("_") and not hasattr(builtins, name):
            imports[name] = "from %s import %s" % (module, name)
for module in usual.split() + ["sys"]:
    # bisect, copy and random are also the names of functions.
    if module not in imports or module + "." in source:
        imports[module] = "import " + module
words = set(re.findall(r"\\w+", source))
print(json.dumps({
    "interpreter": sys.executable,
    "path": ascii([folder for folder in sys.path if folder]),
    "imports": [imports[name] for name in imports if name in words],
}))`;

interface Probed {
  interpreter: string;
  /** A Python literal. */
  path: string;
  imports: string[];
}

function call({ name, inClass, characters, budget }: Entry): string {
  return `rows, cols, breaks = map(int, header.split())
    grid = [list(map(${characters ? "str" : "int"}, line)) for line in lines]
    answer = submitted.${inClass ? "Solution()." : ""}${name}(grid${budget ? ", breaks" : ""})
    with open("${answerFile}", "w") as file:
        file.write(repr(answer) if isinstance(answer, str) else str(answer))`;
}

function driver(entry: Entry | undefined, { path, imports }: Probed): string {
  // Where the judge calls a function, the author's own `if __name__ == "__main__"` stays out of it.
  const name = entry ? "submitted" : "__main__";
  return `import site, sys
site.setquit()
sys.path[:] = ${path}
${entry?.inClass ? "sys.setrecursionlimit(550000)  # As LeetCode does." : ""}
${entry ? "header, *lines = sys.stdin.read().splitlines()" : ""}

driver = sys.modules["__main__"]
submitted = sys.modules["${name}"] = type(sys)("${name}")
submitted.__file__ = "submitted.py"
exec("${entry ? imports.join("; ") : ""}", vars(submitted))
try:
    with open("submitted.py", "rb") as file:
        exec(compile(file.read(), "submitted.py", "exec"), vars(submitted))
    ${entry ? call(entry) : ""}
except Exception as error:
    error.__traceback__ = error.__traceback__.tb_next
    sys.__excepthook__(type(error), error, error.__traceback__)
    sys.exit(1)
`;
}

export const python: Language = {
  extensions: [".py"],
  seconds: 30,
  copy: /submitted\.py/g,

  async build(source, entry, workshop) {
    const launcher = needCompiler(["python3", "python", "pypy3"], "Python 3");
    // Our copy is UTF-8, whatever the original declares.
    workshop.write("submitted.py", source.replace(/^#.*coding[:=].*/gm, "#"));
    const { stdout } = await workshop.compile([launcher, "-X", "utf8", "-c", probe]);
    const probed: Probed = JSON.parse(stdout.slice(stdout.lastIndexOf('{"interpreter"')));
    const script = workshop.write("driver.py", driver(entry, probed));
    return [probed.interpreter, "-S", "-X", "utf8", script];
  },
};

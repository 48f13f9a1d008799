import { resultsBegin, resultsEnd, type Signature, type ValueType } from "../driver.ts";

/** Defines `usual_imports`: of all that LeetCode imports, the names that a source mentions. */
export const usualImports = `def usual_imports(source):
    import builtins, importlib, re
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
    return "; ".join(imports[name] for name in imports if name in words)
`;

/** Our copy of a source is UTF-8, whatever its first lines declare. */
export const withoutEncoding = (source: string): string =>
  source.replace(/^#.*coding[:=].*/gm, "#");

const readers: Record<ValueType, string> = {
  int: "int(word())",
  "int[][]": "rows(lambda cols: [int(word()) for _ in range(cols)])",
  "char[][]": "rows(lambda cols: list(word()))",
  "string[]": "rows(lambda cols: word())",
};

function callsOf({ name, inClass, parameters }: Signature, imports: string): string {
  const values = parameters.map(({ type }) => readers[type]).join(", ");
  return `def rows(row):
    count, cols = int(word()), int(word())
    return [row(cols) for _ in range(count)]

def show(value):
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(show, value)) + "]"
    return repr(value) if isinstance(value, str) else str(value)

def run():
    out = sys.stdout
    ${inClass ? "sys.setrecursionlimit(550000)  # As LeetCode does." : ""}
    exec(${JSON.stringify(imports)}, vars(submitted))
    exec(compile(source, "submitted.py", "exec"), vars(submitted))
    results = []
    for _ in range(int(word())):
        results.append(show(submitted.${inClass ? "Solution()." : ""}${name}(${values})))
    out.write("\\n".join(["${resultsBegin}", *results, "${resultsEnd}\\n"]))

word = iter(sys.stdin.read().split()).__next__`;
}

const wholeProgram = `def run():
    exec(compile(source, "submitted.py", "exec"), vars(submitted))`;

/** A script that runs `submitted.py`, from the current folder. `imports` is from `usualImports`. */
export function pythonDriver(signature: Signature | undefined, imports: string): string {
  // Where the judge calls a function, the author's own `if __name__ == "__main__"` stays out of it.
  const name = signature ? "submitted" : "__main__";
  return `import sys
driver = sys.modules["__main__"]
submitted = sys.modules["${name}"] = type(sys)("${name}")
submitted.__file__ = "submitted.py"
with open("submitted.py", "rb") as file:
    source = file.read()

${signature ? callsOf(signature, imports) : wholeProgram}

try:
    run()
except Exception as error:
    # The traceback begins in the user's own code.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != "submitted.py":
        frames = frames.tb_next
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
`;
}

import { type AnyNode, type ImportDeclaration, type Options, type Program, parse } from "acorn";
import MagicString from "magic-string";
import { BuildError } from "../../check/runner.ts";

interface ParseError extends SyntaxError {
  pos: number;
  loc: { line: number; column: number };
}

/** The worker defines both names. Every so many turns of a loop, it looks at the clock. */
const tick = "--__turns<0&&(__turns=__checkLimits());";

/** Judges run CommonJS, so that is tried first. Throws a `BuildError`. */
export function parseEither(source: string, options?: Partial<Options>): Program {
  const errors: ParseError[] = [];
  const kinds: Partial<Options>[] = [
    { allowReturnOutsideFunction: true },
    { sourceType: "module" },
  ];
  for (const kind of kinds) {
    try {
      return parse(source, { ecmaVersion: "latest", ...options, ...kind });
    } catch (error) {
      errors.push(error as ParseError);
    }
  }
  // A module fails as a script at its first import, and a sloppy script as a module anywhere.
  const { message, loc } = errors[errors[1].pos > errors[0].pos ? 1 : 0];
  throw new BuildError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, {
    line: loc?.line,
    column: loc && loc.column + 1,
  });
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const name = specifier.local.name;
    if (specifier.type !== "ImportSpecifier") return `const ${name}=${module};`;
    const { imported } = specifier;
    return `const {${imported.type === "Literal" ? imported.raw : imported.name}:${name}}=${module};`;
  });
  return bindings.join("");
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}

function* nodesOf(program: Program): Generator<AnyNode> {
  const waiting: AnyNode[] = [program];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    for (const child of childrenOf(node)) waiting.push(child);
  }
}

/**
 * Makes a script or a module into the body of a function whose loops can be stopped. Every line
 * keeps its number.
 */
export function rewrite(source: string): { body: string; isModule: boolean } {
  const program = parseEither(source);
  const text = new MagicString(source);
  const replace = (start: number, end: number, code: string) =>
    text.update(start, end, code + source.slice(start, end).replace(/[^\n]/g, ""));

  if (source.startsWith("#!")) replace(0, 2, "//");
  for (const node of nodesOf(program)) {
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        text.appendLeft(node.body.start, `{${tick}`).appendLeft(node.body.end, "}");
        break;
      case "ImportDeclaration":
        // Imports take effect before all else.
        text.prepend(asRequire(node));
        replace(node.start, node.end, ";");
        break;
      case "ImportExpression":
        replace(node.start, node.start + "import".length, "__import");
        break;
      case "MetaProperty":
        if (node.meta.name === "import") replace(node.start, node.end, "__meta");
        break;
      case "ExportNamedDeclaration":
        replace(node.start, node.declaration?.start ?? node.end, ";");
        break;
      case "ExportDefaultDeclaration": {
        const isNamed = "id" in node.declaration && node.declaration.id;
        const keywords = /^export\s+default/.exec(source.slice(node.start))?.[0] ?? "export";
        replace(node.start, node.start + keywords.length, isNamed ? ";" : ";exports.default=");
      }
    }
  }
  return { body: text.toString(), isModule: program.sourceType === "module" };
}

import { samples } from "../../engine/generated/samples.ts";
import type { ProblemId } from "../../engine/types.ts";
import { type Signature, signatureOf } from "../languages/drivers/signature.ts";
import type { CodeLanguage } from "./languages.ts";

/** A signature's type, such as `int[][]`, as a language spells it. */
function spelled(
  type: string,
  scalars: Record<string, string>,
  listOf: (item: string) => string,
): string {
  if (type.endsWith("[]")) return listOf(spelled(type.slice(0, -2), scalars, listOf));
  return scalars[type] ?? type;
}

const inPython = (type: string): string =>
  spelled(type, { char: "str", string: "str" }, (item) => `List[${item}]`);
const inCpp = (type: string): string => spelled(type, {}, (item) => `vector<${item}>`);
const inJava = (type: string): string =>
  spelled(type, { string: "String", bool: "boolean" }, (item) => `${item}[]`);

const names = ({ parameters }: Signature): string => parameters.map(({ name }) => name).join(", ");

function pythonFunction(signature: Signature): string {
  const { name, inClass, parameters, returns } = signature;
  if (!inClass) return `def ${name}(${names(signature)}):\n    `;
  const typed = parameters.map(({ name, type }) => `${name}: ${inPython(type)}`).join(", ");
  return `class Solution:\n    def ${name}(self, ${typed}) -> ${inPython(returns)}:\n        `;
}

function javascriptFunction(signature: Signature): string {
  const { name, inClass } = signature;
  if (!inClass) return `function ${name}(${names(signature)}) {\n  \n}`;
  return `var ${name} = function (${names(signature)}) {\n  \n};`;
}

function cppFunction({ name, inClass, parameters, returns }: Signature): string {
  const typed = parameters.map(({ name, type }) => {
    return `${inCpp(type)}${inClass && type.endsWith("[]") ? "&" : ""} ${name}`;
  });
  const head = `${inCpp(returns)} ${name}(${typed.join(", ")})`;
  if (inClass) return `class Solution {\npublic:\n    ${head} {\n        \n    }\n};`;
  return `#include <string>\n#include <vector>\nusing namespace std;\n\n${head} {\n    \n}`;
}

/** C passes an array's sizes after it, and each judge does so in its own way. */
function cFunction({ name, inClass, parameters, returns }: Signature): string {
  const inC = (type: string): string => spelled(type, { string: "char*" }, (item) => `${item}*`);
  const typed = parameters.flatMap(({ name, type }) => {
    const [rows, cols] = inClass
      ? [`int ${name}Size`, `int* ${name}ColSize`]
      : [`size_t ${name}_rows`, `size_t ${name}_cols`];
    return [`${inC(type)} ${name}`, rows, cols].slice(0, type.split("[]").length);
  });
  if (returns !== "int") typed.push("int* returnSize", "int** returnColumnSizes");
  return `${inClass ? "" : "#include <stdlib.h>\n\n"}${inC(returns)} ${name}(${typed.join(", ")}) {\n    \n}`;
}

function javaFunction({ name, parameters, returns }: Signature): string {
  const typed = parameters.map(({ name, type }) => `${inJava(type)} ${name}`).join(", ");
  return `class Solution {\n    public ${inJava(returns)} ${name}(${typed}) {\n        \n    }\n}`;
}

const functions: Record<CodeLanguage, (signature: Signature) => string> = {
  python: pythonFunction,
  javascript: javascriptFunction,
  cpp: cppFunction,
  c: cFunction,
  java: javaFunction,
};

const wholePrograms: Record<CodeLanguage, string> = {
  python: "import sys\ninput = sys.stdin.readline\n\n",
  javascript: 'const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n\n',
  cpp: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}",
  c: "#include <stdio.h>\n\nint main(void) {\n    \n}",
  java: "public class Main {\n    public static void main(String[] args) {\n        \n    }\n}",
};

/** What the judge expects of a program: its function, or else a sample of what it reads and prints. */
export function skeletonOf(
  problem: ProblemId,
  language: CodeLanguage,
  words: { reads: string; prints: string },
): string {
  const signature = signatureOf(problem);
  if (signature) return functions[language](signature);
  const [sample] = samples
    .filter((each) => each.problem === problem)
    .sort((one, other) => one.input.length - other.input.length);
  if (!sample) return wholePrograms[language];
  const indented = (text: string): string[] =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => `  ${line}`);
  const comment = [words.reads, ...indented(sample.input), words.prints, ...indented(sample.output)]
    .map((line) => `${language === "python" ? "#" : "//"} ${line}\n`)
    .join("");
  return `${comment}\n${wholePrograms[language]}`;
}

/** The problem whose function the source defines, if that is plainly another one. */
export function problemNamedIn(
  source: string,
  chosen: ProblemId,
  problems: readonly ProblemId[],
): ProblemId | undefined {
  const defines = (problem: ProblemId): boolean => {
    const signature = signatureOf(problem);
    return !!signature?.inClass && new RegExp(`\\b${signature.name}\\b`).test(source);
  };
  const isLeetCodeStyle = /\bclass Solution\b|@param\b|ColSize\b/.test(source);
  if (!isLeetCodeStyle || defines(chosen)) return undefined;
  const named = problems.filter(defines);
  return named.length === 1 ? named[0] : undefined;
}

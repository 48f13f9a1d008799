import type { Signature } from "../driver.ts";
import { type LanguageFacts, spellType } from "../facts.ts";

const inJava = (type: string): string =>
  spellType(type, { string: "String", bool: "boolean" }, (item) => `${item}[]`);

function emptyFunction({ name, parameters, returns }: Signature): string {
  const typed = parameters.map(({ name, type }) => `${inJava(type)} ${name}`).join(", ");
  return `class Solution {\n    public ${inJava(returns)} ${name}(${typed}) {\n        \n    }\n}`;
}

export const java: LanguageFacts = {
  name: "Java",
  endings: [".java"],
  fileName: "Main.java",
  detect: { sign: /^import java\.|\bSystem\.(out|in)\b|^[ \t]*public \w/m, rank: 3 },
  lineComment: "//",
  indent: "    ",
  isCompiled: true,
  skeleton: {
    program:
      "public class Main {\n    public static void main(String[] args) {\n        \n    }\n}",
    function: emptyFunction,
  },
  errors: {
    thrown: /^Exception in thread ".*" ([\w.$]*(?:Error|Exception))(?:: (.*))?$/,
    causes: {
      memory: /OutOfMemoryError/,
      recursion: /StackOverflowError/,
      index: /IndexOutOfBounds/,
      arithmetic: /ArithmeticException/,
    },
    slips: [["local-file", /^(.+) \((?:No such file|The system cannot)/]],
  },
};

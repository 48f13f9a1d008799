import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Entry } from "../entry.ts";
import { findProgram, needCompiler, stackBytes } from "../machine.ts";
import { answerFile, type Language } from "./language.ts";

const usualImports = [
  "java.util",
  "java.util.function",
  "java.util.stream",
  "java.math",
  "javafx.util",
]
  .map((name) => `import ${name}.*; `)
  .join("");

/** LeetCode has this class of JavaFX, which a JDK does not. */
const pair = `package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) { super(key, value); }
}
`;

function driver({ name, characters, budget }: Entry): string {
  const cell = characters ? "char" : "int";
  return `class GridwaveDriver {
  public static void main(java.lang.String[] args) throws Throwable {
    java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    String[] header = in.readLine().split(" ");
    ${cell}[][] grid = new ${cell}[Integer.parseInt(header[0])][Integer.parseInt(header[1])];
    for (${cell}[] row : grid) {
      String digits = in.readLine();
      for (int at = 0; at < row.length; at++) row[at] = digits.charAt(at)${characters ? "" : " - '0'"};
    }
    Object answer = new Solution().${name}(grid${budget ? ", Integer.parseInt(header[2])" : ""});
    try (java.io.Writer out = new java.io.FileWriter("${answerFile}")) {
      out.write(String.valueOf(answer));
    }
  }
}
`;
}

/** Java ties a file's name to its public class, and must be told which class has `main`. */
function classNames(source: string): { publicClass?: string; mainClass?: string } {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, " ");
  const landmarks = /[{}]|\bvoid\s+main\b|\b(public\s+(?:final\s+)?)?class\s+([\p{L}\d_$]+)/gu;
  const names: ReturnType<typeof classNames> = {};
  let depth = 0;
  let outer: string | undefined;
  for (const [text, isPublic, name] of code.matchAll(landmarks)) {
    if (text === "{") depth++;
    else if (text === "}") depth--;
    else if (name && depth === 0) outer = name;
    else if (!name && depth === 1 && names.mainClass !== "Main") names.mainClass = outer;
    if (isPublic && depth === 0) names.publicClass = name;
  }
  return names;
}

export const java: Language = {
  extensions: [".java"],
  seconds: 15,
  bringsStack: true,
  copy: /submitted[\\/][^\\/]+\.java/g,

  async build(source, entry, workshop) {
    const javac = needCompiler(["javac"], "a JDK");
    // An older `java` on PATH could not load what this compiler writes.
    const runtime =
      findProgram(join(dirname(realpathSync(javac)), "java")) ?? needCompiler(["java"], "a JDK");
    const { publicClass = "Main", mainClass = "Main" } = classNames(source);
    // An IDE's `package` line goes, and the imports share line 1, so that no line moves.
    const code = (entry ? usualImports : "") + source.replace(/^[ \t]*package\s+[^;\n]+;/m, "");
    const files = [join("submitted", `${publicClass}.java`)];
    workshop.write(files[0], code);
    if (entry) {
      files.push(workshop.write("javafx/util/Pair.java", pair));
      files.push(workshop.write("GridwaveDriver.java", driver(entry)));
    }
    // Without PerfData, a JVM that is killed leaves no file.
    const lean = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
    const flags = [...lean.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn", "-d", "."];
    await workshop.compile([javac, ...flags, ...files]);
    const asJudge = [`-Xss${stackBytes}`, "-Xmx1920m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
    return [runtime, ...lean, ...asJudge, "-cp", ".", entry ? "GridwaveDriver" : mainClass];
  },
};

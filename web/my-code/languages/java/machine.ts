import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { BuildError } from "../../check/runner.ts";
import { findProgram, MissingCompiler, needCompilers } from "../../machine/compilers.ts";
import type { MachineSupport } from "../language.ts";
import { javaDriver } from "./driver.ts";
import { depthGauge, runJava } from "./stack.ts";

const usualImports = "java.util java.util.function java.util.stream java.math javafx.util"
  .split(" ")
  .map((name) => `import ${name}.*; `)
  .join("");

/** LeetCode has this class of JavaFX, which a JDK does not. */
const pair = `package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) { super(key, value); }
}
`;

const jdk = ["JDK (https://adoptium.net)"];

/** Older JVMs write in the system's encoding, and newer ones still do so to a pipe. */
const inUtf8 = ["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);

/** javac indents its caret by a column for each letter, though one of Hangul takes two. */
const withCaretsAligned = (complaint: string): string =>
  complaint.replace(/^(.*)\r?\n([ \t]*)\^/gm, (_, line: string, indent: string) => {
    const before = line.slice(0, indent.length).replace(/\p{Script=Hangul}/gu, "  ");
    return `${line}\n${before.replace(/[^\t]/g, " ")}^`;
  });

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

export const java: MachineSupport = {
  seconds: 15,
  mayLackStack: () => false,
  copy: /submitted[\\/][^\\/]+\.java/g,

  async build({ source, signature }, dir) {
    const [javac] = needCompilers(["javac"], jdk);
    // An older `java` on PATH could not load what this compiler writes.
    const runtime =
      findProgram(join(dirname(realpathSync(javac)), "java")) ?? needCompilers(["java"], jdk)[0];
    const { publicClass = "Main", mainClass = "Main" } = classNames(source);
    // An IDE's `package` line goes, and the imports share line 1, so that no line moves.
    const code = (signature ? usualImports : "") + source.replace(/^[ \t]*package\s+[^;\n]+;/m, "");
    const files = [join("submitted", `${publicClass}.java`)];
    dir.write(files[0], code);
    if (signature) {
      files.push("javafx/util/Pair.java", "GridwaveDriver.java");
      dir.write(files[1], pair);
      dir.write(files[2], javaDriver(signature));
    }
    dir.write("GridwaveGauge.java", depthGauge);
    // Without PerfData, a JVM that is killed leaves no file.
    const common = ["-XX:-UsePerfData", "-XX:+UseSerialGC", ...inUtf8];
    const flags = [
      ...common.map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      "-nowarn",
      "-d",
      ".",
    ];
    await dir.compile([javac, ...flags, ...files, "GridwaveGauge.java"]).catch(async (error) => {
      if (!(error instanceof BuildError)) throw error;
      // With no JDK, macOS has a `javac` that only says so.
      if ((await dir.tryTool([javac, "-version"])) === undefined)
        throw new MissingCompiler(["javac"], jdk);
      throw new BuildError(withCaretsAligned(error.message));
    });
    const asJudge = ["-Xmx1920m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
    const jvm = [runtime, ...common, ...asJudge, "-cp", "."];
    const main = signature ? "GridwaveDriver" : mainClass;
    return {
      command: [...jvm, main],
      copy: files[0],
      async run(start, { depth }) {
        const run = await runJava(start, { jvm, main, file: `${publicClass}.java`, depth });
        return { ...run, stderr: run.stderr.replace(/^\tat GridwaveDriver\b.*\r?\n/gm, "") };
      },
    };
  },
};

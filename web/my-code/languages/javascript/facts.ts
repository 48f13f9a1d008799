import type { LanguageFacts } from "../language.ts";

export const javascript: LanguageFacts = {
  name: "JavaScript",
  endings: [".js", ".cjs", ".mjs"],
  fileName: "mine.js",
  indent: "  ",
  thrown: /^([\w.$]*(?:Error|Exception))(?: \[\w+\])?(?:: (.*))?$/,
  causes: { memory: /out of memory/, recursion: /Maximum call stack|too much rec/ },
  slips: [["local-file", /ENOENT.*open '(.+)'/]],
};

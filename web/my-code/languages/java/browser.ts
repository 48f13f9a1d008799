import { cpp as grammar } from "@codemirror/lang-cpp";
import { type Signature, spellType } from "../driver.ts";
import type { BrowserSupport } from "../language.ts";

const inJava = (type: string): string =>
  spellType(type, { string: "String" }, (item) => `${item}[]`);

function emptyFunction({ name, parameters, returns }: Signature): string {
  const typed = parameters.map(({ name, type }) => `${inJava(type)} ${name}`).join(", ");
  return `class Solution {\n    public ${inJava(returns)} ${name}(${typed}) {\n        \n    }\n}`;
}

export const java: BrowserSupport = {
  // Near enough for colours, and it spares a download.
  grammar,
  detect: { sign: /^import java\.|\bSystem\.(out|in)\b|^[ \t]*public \w/m, rank: 3 },
  skeleton: {
    lineComment: "//",
    program:
      "public class Main {\n    public static void main(String[] args) {\n        \n    }\n}",
    function: emptyFunction,
  },
  commandOnly: {
    en: {
      title: "Java runs on your own computer",
      lead: "Save your code as Main.java, and run this line in the same folder. It needs Node.js and a JDK, and finds the same small grid.",
    },
    ko: {
      title: "Java는 내 컴퓨터에서 실행합니다",
      lead: "코드를 Main.java로 저장하고 같은 폴더에서 아래 명령을 실행하면 똑같이 반례를 찾아 줍니다. Node.js와 JDK가 필요합니다.",
    },
  },
};

import { cpp as grammar } from "@codemirror/lang-cpp";
import type { BrowserSupport } from "../browser-support.ts";

export const java: BrowserSupport = {
  // Near enough for colours, and it spares a download.
  grammar,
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

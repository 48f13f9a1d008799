// The card for Java, which only the command runs. Its reader may never have opened a terminal.
import type { Translated } from "../../words/language.ts";
import { code, type Phrase, say } from "./phrase.ts";

const en = {
  title: "Java runs on your own computer",
  lead: "One command finds a small grid that your code gets wrong. Your code is sent nowhere.",
  install: "Install these two, once:",
  node: (version: string) => `Node.js (${version} or later)`,
  jdk: (version: string) => `a JDK (${version} or later)`,
  save: (file: string) => `Save your code as ${file}`,
  whereSaved: "It goes to Downloads.",
  open: (cd: string): Phrase =>
    say`Open a new terminal: on Windows, search the Start menu for ${code("cmd")}; on a Mac, press ⌘ Space and search for Terminal. Type ${code(cd)} and press Enter.`,
  run: "Copy this line, paste it there, and press Enter.",
  again:
    "After a change to your code, repeat steps 2 and 4. The file's name changes with the code.",
};

const ko: typeof en = {
  title: "Java는 내 컴퓨터에서 실행합니다",
  lead: "명령어 한 줄로 내 코드가 틀리는 작은 격자를 찾습니다. 코드는 어디로도 전송되지 않습니다.",
  install: "처음 한 번만 두 가지를 설치하세요:",
  node: (version) => `Node.js (${version} 이상)`,
  jdk: (version) => `JDK (${version} 이상)`,
  save: (file) => `내 코드를 ${file} 파일로 저장`,
  whereSaved: "다운로드 폴더에 저장됩니다.",
  open: (cd) =>
    say`터미널을 새로 여세요. Windows는 시작 메뉴에서 ${code("cmd")}를, Mac은 ⌘ Space를 누르고 ‘터미널’을 검색합니다. 열린 창에 ${code(cd)} 명령어를 입력하고 Enter를 누르세요.`,
  run: "아래 명령어를 복사해 터미널에 붙여넣고 Enter를 누르세요.",
  again: "코드를 고친 뒤에는 2번과 4번을 다시 하세요. 코드가 바뀌면 파일 이름도 바뀝니다.",
};

export const commandWords: Translated<typeof en> = { en, ko };

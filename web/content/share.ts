import { number } from "./board.en.ts";
import type { Translated } from "./language.ts";

const en = {
  where: "Where is it going?",
  places: {
    link: ["A message", "Chat, e-mail or a comment"],
    script: ["My own blog", "Jekyll, Hugo, Docusaurus, plain HTML"],
    frame: ["Tistory", "Or anywhere that takes an iframe"],
    notion: ["Notion", "An embed block"],
    markdown: ["velog, GitHub, dev.to", "An image that links here"],
    medium: ["Medium", "A GIF that links here"],
    image: ["Slides or a handout", "An image file"],
  },
  how: {
    link: "The link holds the whole grid, so nothing is stored on a server.",
    script: "Paste this into the post. One script serves any number of figures on a page.",
    frame: "Switch the editor to HTML mode, and paste this.",
    notion: "Paste this address into a page, and choose “Embed”.",
    markdown:
      "These sites allow no script or frame. Save an image and upload it, then put its address in place of the file's name below.",
    medium: "Save the GIF and add it to the story, then select it and give it this link.",
    image: "PNG and SVG show the picture above; the GIF plays the whole search.",
  },
  preview: "Preview",
  text: "Text to copy",
  atStep: (step: number) => `Open at step ${number(step)}`,
  autoplay: "Play at once",
  loop: "Repeat",
  readonly: "No drawing",
  theme: "Theme",
  themes: { auto: "The reader's theme", light: "Light", dark: "Dark" },
  saveAs: (format: string) => `Save ${format}`,
  makingGif: "Making the GIF…",
  tooLong: (length: number) =>
    `This link has ${number(length)} characters. Chat apps cut links at about 2,000, so send a smaller grid, or save the grid as a file.`,
  local:
    "This address is on localhost or your own computer, so your readers cannot open it. Host the playground, on GitHub Pages for example, and give its address here.",
  site: "Address of the hosted playground",
};

const ko: typeof en = {
  where: "어디에 올리나요?",
  places: {
    link: ["메시지", "채팅, 메일, 댓글"],
    script: ["직접 만든 블로그", "Jekyll, Hugo, Docusaurus, HTML"],
    frame: ["티스토리", "iframe을 넣을 수 있는 곳"],
    notion: ["노션", "임베드 블록"],
    markdown: ["velog, GitHub, dev.to", "링크를 건 이미지"],
    medium: ["Medium", "링크를 건 GIF"],
    image: ["발표 자료, 유인물", "이미지 파일"],
  },
  how: {
    link: "격자가 링크 안에 통째로 들어 있어 서버에는 아무것도 저장되지 않습니다.",
    script: "글에 그대로 붙여넣으세요. 그림이 여러 개여도 스크립트는 한 번만 넣으면 됩니다.",
    frame: "편집기를 HTML 모드로 바꾼 뒤 붙여넣으세요.",
    notion: "페이지에 이 주소를 붙여넣고 ‘임베드’를 고르세요.",
    markdown:
      "이곳에는 스크립트나 iframe을 넣을 수 없습니다. 이미지를 저장해 올린 뒤, 아래의 파일 이름을 그 주소로 바꾸세요.",
    medium: "GIF를 저장해 글에 넣고, 이미지를 선택해 이 링크를 거세요.",
    image: "PNG와 SVG에는 위 그림이, GIF에는 탐색 과정 전체가 담깁니다.",
  },
  preview: "미리 보기",
  text: "복사할 내용",
  atStep: (step) => `${number(step)}단계에서 열기`,
  autoplay: "자동 재생",
  loop: "반복",
  readonly: "읽기 전용",
  theme: "테마",
  themes: { auto: "독자 설정에 맞춤", light: "밝게", dark: "어둡게" },
  saveAs: (format) => `${format} 저장`,
  makingGif: "GIF 만드는 중…",
  tooLong: (length) =>
    `링크가 ${number(length)}자입니다. 채팅 앱에서는 2,000자쯤에서 잘리니 격자를 줄이거나 파일로 저장해 보내세요.`,
  local:
    "이 주소는 localhost 등 내 컴퓨터를 가리키므로 다른 사람은 열 수 없습니다. GitHub Pages 같은 곳에 Gridwave를 올린 뒤 그 주소를 적어 주세요.",
  site: "Gridwave를 올린 주소",
};

export const shareWords: Translated<typeof en> = { en, ko };

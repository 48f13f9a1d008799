import type { Translated } from "./language.ts";
import { number } from "./language.ts";

const en = {
  where: "Where is it going?",
  places: {
    link: "A message",
    script: "My own blog",
    frame: "Tistory, iframe",
    notion: "Notion",
    markdown: "velog, GitHub, dev.to",
    medium: "Medium",
    image: "Slides or a handout",
  },
  how: {
    link: "Paste this link into a chat, an e-mail or a comment. It holds the whole grid.",
    script: "Paste this into a post in Jekyll, Hugo, Docusaurus or plain HTML.",
    frame: "Switch the editor to HTML mode, and paste this.",
    notion: "Paste this address into a page, and choose “Embed”.",
    markdown:
      "Save an image and upload it. Then paste this Markdown, with the image's address in place of its name. dev.to takes no SVG.",
    medium: "Save an image and add it to the story, then select it and give it this link.",
    image: "PNG and SVG show the step in the preview. The GIF plays the whole search.",
  },
  preview: "Preview",
  text: "Text to copy",
  cutShort: "This box shows only the beginning. Copying takes the whole text.",
  atStep: (step: number | "end") =>
    `Open at ${step === "end" ? "the last step" : `step ${number(step)}`}`,
  withCases: (cases: number) => `Include all ${cases} cases`,
  withCode: "Include my code",
  hideAnswer: "Hide the answer",
  forClass: "For a class",
  exercise: "Exercise",
  exercises: {
    none: "Make it an exercise…",
    answer: "Exercise: say the answer",
    next: (store: string) => `Exercise: click the cell that leaves the ${store} next`,
    mistake: (title: string) => `Exercise: draw a grid that exposes “${title}”`,
    algorithm: (name: string) => `Exercise: draw a board that fools ${name}`,
  },
  howPrinted: "A handout is in black and white, without the answer. Its key prints apart.",
  tooSmall: {
    phone:
      "A phone shows only a part of this grid at a time, so students must drag it. A smaller grid would fit.",
    picture: "This grid is too large for an image: its cells would be too small to work from.",
    paper: "This grid is too large for a handout: its cells would be too small to work from.",
  },
  printHandout: "Print a handout",
  printKey: "Print its key",
  panes: { queue: "Show the queue", code: "Show the code" },
  ring: "Ring cells…",
  ringing: "Click cells, then here",
  caption: "A caption of your own",
  layers: {
    layer: { name: "Layers", usual: "All layers", all: "Layers side by side" },
    wave: { name: "Waves", usual: "All waves, added up", all: "Waves side by side" },
  },
  withLinks: "Add links for my text",
  stepLink: (step: number | "end") => (step === "end" ? "the last step" : `step ${number(step)}`),
  autoplay: "Play at once",
  loop: "Repeat",
  readonly: "No drawing",
  theme: "Theme",
  themes: { auto: "The reader's theme", light: "Light", dark: "Dark" },
  saveAs: (format: string) => `Save ${format}`,
  saved: (name: string) => `Saved as ${name}`,
  howStill: "PNG and SVG show the step in the preview. A GIF would give the answer away.",
  makingGif: "Making the GIF…",
  tooLong: (length: number) =>
    `This link has ${number(length)} characters. Chat apps cut links at about 2,000, so send a smaller grid, or save the grid as a file.`,
  local: "Readers cannot open localhost or your own computer. Give a hosted address:",
  site: "Address of the hosted playground",
  notASite: "That is not a web address. It should look like name.github.io/gridwave.",
};

export type ShareWords = typeof en;

const ko: ShareWords = {
  where: "어디에 올리나요?",
  places: {
    link: "메시지",
    script: "직접 만든 블로그",
    frame: "티스토리, iframe",
    notion: "노션",
    markdown: "velog, GitHub, dev.to",
    medium: "Medium",
    image: "발표 자료, 인쇄물",
  },
  how: {
    link: "채팅, 메일, 댓글에 이 링크를 붙여넣으세요. 격자는 링크 안에 통째로 들어 있습니다.",
    script: "Jekyll, Hugo, Docusaurus, HTML로 쓴 글에 그대로 붙여넣으세요.",
    frame: "편집기를 HTML 모드로 바꾼 뒤 붙여넣으세요.",
    notion: "페이지에 이 주소를 붙여넣고 ‘임베드’를 고르세요.",
    markdown:
      "이미지를 저장해 올린 뒤, 아래 마크다운을 붙여넣고 파일 이름을 이미지 주소로 바꾸세요. dev.to에는 SVG를 올릴 수 없습니다.",
    medium: "이미지를 저장해 글에 넣은 뒤, 그 이미지를 선택해 이 링크를 거세요.",
    image: "PNG와 SVG에는 미리 보기의 그림이, GIF에는 탐색 과정 전체가 담깁니다.",
  },
  preview: "미리 보기",
  text: "복사할 내용",
  cutShort: "여기에는 앞부분만 보입니다. 복사하면 전체가 복사됩니다.",
  atStep: (step) => `${step === "end" ? "마지막 " : number(step)}단계에서 열기`,
  withCases: (cases) => `케이스 ${cases}개 모두 포함`,
  withCode: "내 코드 포함",
  hideAnswer: "정답 숨기기",
  forClass: "수업용",
  exercise: "연습 문제",
  exercises: {
    none: "연습 문제로 만들기…",
    answer: "연습 문제: 정답 맞히기",
    next: (store) => `연습 문제: ${store}에서 다음에 나올 칸 고르기`,
    mistake: (title) => `연습 문제: ‘${title}’의 반례 그리기`,
    algorithm: (name) => `연습 문제: ${name} 탐색의 반례 그리기`,
  },
  howPrinted: "문제지는 정답 없이 흑백으로 나오고, 정답지는 따로 인쇄합니다.",
  tooSmall: {
    phone:
      "휴대폰에서는 격자가 일부만 보여서 끌어 가며 풀어야 합니다. 격자를 줄이면 한눈에 들어옵니다.",
    picture: "이미지에 담기에는 격자가 너무 큽니다. 칸이 작아서 문제를 풀기 어렵습니다.",
    paper: "문제지에 담기에는 격자가 너무 큽니다. 칸이 작아서 문제를 풀기 어렵습니다.",
  },
  printHandout: "문제지 인쇄",
  printKey: "정답지 인쇄",
  panes: { queue: "큐 표시", code: "코드 표시" },
  ring: "칸에 동그라미 치기…",
  ringing: "칸을 다 고르면 여기를 누르세요",
  caption: "설명 직접 쓰기",
  layers: {
    layer: { name: "층", usual: "모든 층", all: "층을 나란히" },
    wave: { name: "건물별 탐색", usual: "모든 탐색의 합", all: "탐색을 나란히" },
  },
  withLinks: "본문에 쓸 링크 넣기",
  stepLink: (step) => `${step === "end" ? "마지막 " : number(step)}단계`,
  autoplay: "자동 재생",
  loop: "반복",
  readonly: "읽기 전용",
  theme: "테마",
  themes: { auto: "독자 설정에 맞춤", light: "밝게", dark: "어둡게" },
  saveAs: (format) => `${format} 저장`,
  saved: (name) => `저장한 파일: ${name}`,
  howStill: "PNG와 SVG에는 미리 보기의 그림이 담깁니다. GIF는 정답이 드러나서 만들지 않습니다.",
  makingGif: "GIF 만드는 중…",
  tooLong: (length) =>
    `링크가 ${number(length)}자입니다. 채팅 앱에서는 2,000자쯤에서 잘리니 격자를 줄이거나 파일로 저장해 보내세요.`,
  local:
    "localhost 등 내 컴퓨터의 주소는 다른 사람이 열 수 없습니다. Gridwave를 올린 주소를 적어 주세요.",
  site: "Gridwave를 올린 주소",
  notASite: "웹 주소가 아닙니다. name.github.io/gridwave처럼 적어 주세요.",
};

export const shareWords: Translated<ShareWords> = { en, ko };

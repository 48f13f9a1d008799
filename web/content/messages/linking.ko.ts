import type { linking as english } from "./linking.en.ts";
import { quoted } from "./reading.en.ts";
import type { Translation } from "./wording.ts";

export const linking: Translation<typeof english> = {
  linkDamaged: (key) =>
    `링크가 손상되었거나 중간에 잘렸습니다. ${key ? `${key === "code" ? "코드를" : "전체 입력을"} 열지 못했으니 ` : ""}전체 링크를 다시 받아 여세요.`,
  linkNewer: (version) =>
    `더 새로운 Gridwave에서 만든 링크입니다(링크 버전 ${version}). 링크를 만든 곳에서 열거나 Gridwave를 업데이트하세요.`,
  linkTooLarge: (limit) => `링크에 담긴 내용이 가장 큰 격자(${limit} × ${limit})보다 큽니다.`,
  linkNoProblem: () => '링크에 문제가 지정되어 있지 않습니다. "p=boj-2206"처럼 문제를 적으세요.',
  linkBadValue: (key, value) => `링크의 ${key} 값(${quoted(value)})이 올바르지 않습니다.`,
};

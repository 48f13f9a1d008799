import type { Grid } from "../../engine/types.ts";
import type { Translated } from "../../words/language.ts";
import type { Progress, Trial } from "../check/result.ts";

export const stageWords: Translated<Record<Progress["stage"], string>> = {
  en: {
    previous: "Trying the last failure",
    samples: "Trying the samples",
    edges: "Trying the edge cases",
    gallery: "Trying the grids of classic mistakes",
    seeded: "Trying generated grids",
    several: "Trying several cases in one run",
    largest: "Trying the largest sizes",
    diagnosing: "Looking for the cause",
    shrinking: "Shrinking a grid that fails",
  },
  ko: {
    previous: "지난번 반례 확인 중",
    samples: "예제 확인 중",
    edges: "경계 사례 확인 중",
    gallery: "자주 하는 실수의 반례 확인 중",
    seeded: "무작위 격자 확인 중",
    several: "여러 케이스를 이어서 확인 중",
    largest: "최대 크기 확인 중",
    diagnosing: "원인 찾는 중",
    shrinking: "반례 줄이는 중",
  },
};

/** What a trial looks like, to follow "failed on". Only the command says so, and in English. */
export const trialName = ({ stage, name }: Trial): string =>
  ({ previous: "the last failure", samples: `sample ${name}`, several: "several cases" })[
    stage as string
  ] ?? name;

/** Such as "2 × 5", or "2 × 5, 1 × 1, 3 × 3, …". */
export function sizeOf(cases: Grid[]): string {
  const sizes = cases.slice(0, 3).map(({ rows, cols }) => `${rows} × ${cols}`);
  return [...sizes, ...(cases.length > 3 ? ["…"] : [])].join(", ");
}

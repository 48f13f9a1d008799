import { number } from "../../content/board.en.ts";
import type { Frontier } from "../../state/replay.ts";
import type { SearchWords } from "./words.en.ts";

export const spaced = (state: string): string => state && `${state} `;

export function searchWords(frontier: Frontier): SearchWords {
  const store = { queue: "큐", stack: "스택", calls: "스택", deque: "덱", heap: "힙" }[frontier];
  const isWeighted = frontier === "deque" || frontier === "heap";
  const distance = (cost: number): string =>
    isWeighted ? `비용 ${number(cost)}` : `이동 ${number(cost)}번`;

  function joining(added: number): string {
    if (added === 0) return "새로 넣을 이웃은 없습니다";
    const which = isWeighted ? "더 적은 비용으로 닿는" : "아직 안 가 본";
    return `${which} 이웃 ${number(added)}칸을 ${store}에 넣습니다`;
  }

  function whyBest(): string {
    if (isWeighted) return " 비용이 적은 칸부터 꺼내므로 더 싼 길은 없습니다.";
    return frontier === "queue" ? " 가까운 칸부터 꺼내므로 더 짧은 길은 없습니다." : "";
  }

  return {
    joining,
    distance,
    start: (at) => `**${at}** 칸에서 시작합니다. ${store}에 넣고 방문 표시를 합니다.`,
    startMany: (starts) => `시작 칸 **${number(starts)}개**를 한꺼번에 ${store}에 넣습니다.`,
    take: (at, state, added) => `${spaced(state)}**${at}** 칸을 꺼냅니다. ${joining(added)}.`,
    takeAgain: (at, state, added) =>
      `앞서와는 상태가 다르므로, ${spaced(state)}**${at}** 칸을 다시 꺼냅니다. ${joining(added)}.`,
    takeGoal: (at, state) => `${spaced(state)}도착 칸 **${at}**에 왔습니다.${whyBest()}`,
    skip: (at, state) =>
      `${spaced(state)}넣어 둔 **${at}** 칸은 그사이 더 싼 길을 찾았으므로 건너뜁니다.`,
    walkBack: (at) => `시작 칸에 한 걸음 더 가까운 **${at}** 칸으로 되짚어 갑니다.`,
    takeLevel: (taken, cost, added, layered) =>
      `${isWeighted ? "비용이" : "거리가"} ${number(cost)}인 **${layered ? "상태" : "칸"} ${number(taken)}개**를 꺼냅니다. ${joining(added)}.`,
    walkBackFar: (moves, at) => `${number(moves)}걸음을 되짚어 **${at}** 칸까지 갑니다.`,

    reached: (at, distance, state) => `**${at}**: ${spaced(state)}${distance}`,
    reachedAgain: (cost, state) => `${spaced(state)}${distance(cost)}에 다시 방문`,
    notYet: (at) => `**${at}**: 아직 닿지 않은 칸`,
    neverReached: (at, state) => `**${at}**: ${spaced(state)}끝내 닿지 않은 칸`,
    unreached: (at) => `**${at}**: 갈 수 없는 칸`,
    wallAt: (at) => `벽 ${at}`,
    theWall: (at) => `벽 ${at}`,

    fields: "행, 열",
    near: "가까운 칸 → 먼 칸",
    path: "경로",
    bare: "닿지 않은 칸",
    open: "길",
    wall: "벽",
    wallBrush: "벽",
  };
}

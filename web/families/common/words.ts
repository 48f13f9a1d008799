// What can be said of any search. `state` is a view's `stateOf`, and may be empty.
import type { Frontier } from "../../board/replay.ts";
import { count, number, type Translated } from "../../words/language.ts";

const spaced = (state: string): string => state && ` ${state}`;

function en(frontier: Frontier) {
  const store = frontier === "calls" ? "stack" : frontier;
  const isWeighted = frontier === "deque" || frontier === "heap";
  const distance = (cost: number): string => (isWeighted ? `cost ${cost}` : count(cost, "move"));

  function joining(added: number): string {
    const verb = `${added === 1 ? "joins" : "join"} the ${store}`;
    if (isWeighted) {
      if (added === 0) return "it is the cheapest way to no neighbour, so nothing joins";
      return `${count(added, "neighbour")} that it reaches more cheaply than before ${verb}`;
    }
    if (added === 0) return "it has no unvisited neighbour, so nothing joins";
    return `${count(added, "unvisited neighbour")} ${verb}`;
  }

  function whyBest(): string {
    if (isWeighted) return `, and cheaper cells leave the ${store} first, so no way is cheaper`;
    return store === "queue"
      ? ", and nearer cells leave the queue first, so no way is shorter"
      : "";
  }

  return {
    joining,
    distance,
    start: (at: string) => `Put the start, **${at}**, in the ${store} and mark it visited.`,
    startMany: (starts: number) => `Put all **${count(starts, "start")}** in the ${store} at once.`,
    take: (at: string, state: string, added: number) =>
      `Take **${at}**${spaced(state)}; ${joining(added)}.`,
    takeAgain: (at: string, state: string, added: number) =>
      `Take **${at}** again, since ${state} it is a different state; ${joining(added)}.`,
    takeGoal: (at: string, state: string) =>
      `Take **${at}**${spaced(state)}: it is the goal${whyBest()}.`,
    skip: (at: string, state: string) =>
      `Skip **${at}**${spaced(state)}: a cheaper way to it was found while it waited.`,
    walkBack: (at: string) => `Walk back to **${at}**, which is one move nearer the start.`,
    takeLevel: (taken: number, cost: number, added: number, layered: boolean, shown?: string) =>
      `Take the **${count(taken, layered ? "state" : "cell")}** at ${distance(cost)}${shown ? `, numbered ${shown}` : ""}; ${added ? `${count(added, "neighbour")} ${added === 1 ? "joins" : "join"}` : "nothing joins"} the ${store}.`,
    walkBackFar: (moves: number, at: string) => `Walk back ${count(moves, "move")}, to **${at}**.`,

    reached: (at: string, distance: string, state: string) =>
      `**${at}**: ${distance}${spaced(state)}`,
    reachedAgain: (cost: number, state: string) => `again at ${distance(cost)}${spaced(state)}`,
    notYet: (at: string) => `**${at}**: not reached yet`,
    neverReached: (at: string, state: string) => `**${at}**: never reached${spaced(state)}`,
    unreached: (at: string) => `**${at}**: out of reach`,
    wallAt: (at: string) => `Wall ${at}`,
    theWall: (at: string) => `the wall ${at}`,

    fields: "row, column",
    near: "Near → far",
    path: "Path",
    bare: "Not reached",
    wallBrush: "Wall",
  };
}

export type SearchWords = ReturnType<typeof en>;

const spacedKo = (state: string): string => state && `${state} `;

function ko(frontier: Frontier): SearchWords {
  const store = { queue: "큐", stack: "스택", calls: "스택", deque: "덱", heap: "힙" }[frontier];
  const isWeighted = frontier === "deque" || frontier === "heap";
  const distance = (cost: number): string =>
    isWeighted ? `비용 ${number(cost)}` : `이동 ${number(cost)}번`;

  function joining(added: number): string {
    if (added === 0) return "새로 넣을 이웃은 없습니다";
    const which = isWeighted ? "더 적은 비용으로 갈 수 있는" : "아직 방문하지 않은";
    return `${which} 이웃 ${number(added)}칸을 ${store}에 넣습니다`;
  }

  function whyBest(): string {
    if (isWeighted) return " 비용이 적은 칸부터 꺼내므로 이 경로가 최소 비용입니다.";
    return frontier === "queue" ? " 가까운 칸부터 꺼내므로 더 짧은 경로는 없습니다." : "";
  }

  return {
    joining,
    distance,
    start: (at) => `**${at}** 칸에서 시작합니다. ${store}에 넣고 방문 처리를 합니다.`,
    startMany: (starts) => `시작 칸 **${number(starts)}개**를 한꺼번에 ${store}에 넣습니다.`,
    take: (at, state, added) => `${spacedKo(state)}**${at}** 칸을 꺼냅니다. ${joining(added)}.`,
    takeAgain: (at, state, added) =>
      `전과 상태가 다르므로, ${spacedKo(state)}**${at}** 칸을 다시 꺼냅니다. ${joining(added)}.`,
    takeGoal: (at, state) => `${spacedKo(state)}도착 칸 **${at}**에 왔습니다.${whyBest()}`,
    skip: (at, state) =>
      `${spacedKo(state)}넣어 둔 **${at}** 칸은 그사이 비용이 더 적은 경로를 찾았으므로 건너뜁니다.`,
    walkBack: (at) => `시작 칸에 이동 한 번만큼 더 가까운 **${at}** 칸으로 되짚어 갑니다.`,
    takeLevel: (taken, cost, added, layered, shown) =>
      `${isWeighted ? `비용이 ${number(cost)}인` : `${distance(cost)} 거리의`}${shown ? `, 숫자가 ${shown}인` : ""} **${layered ? "상태" : "칸"} ${number(taken)}개**를 꺼냅니다. ${joining(added)}.`,
    walkBackFar: (moves, at) => `이동 ${number(moves)}번을 되짚어 **${at}** 칸까지 갑니다.`,

    reached: (at, distance, state) => `**${at}**: ${spacedKo(state)}${distance}`,
    reachedAgain: (cost, state) => `${spacedKo(state)}${distance(cost)}에 다시 방문`,
    notYet: (at) => `**${at}**: 아직 도달하지 않은 칸`,
    neverReached: (at, state) => `**${at}**: ${spacedKo(state)}끝내 도달하지 않은 칸`,
    unreached: (at) => `**${at}**: 갈 수 없는 칸`,
    wallAt: (at) => `벽 ${at}`,
    theWall: (at) => `벽 ${at}`,

    fields: "행, 열",
    near: "가까운 칸 → 먼 칸",
    path: "경로",
    bare: "도달하지 않은 칸",
    wallBrush: "벽",
  };
}

export const searchWords: Translated<typeof en> = { en, ko };

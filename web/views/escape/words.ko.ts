import { number } from "../../content/board.en.ts";
import type { en } from "./words.en.ts";

const fire = {
  tiles: { floor: "길", wall: "벽", start: "사람", source: "불" },
  brushes: { wall: "벽", start: "사람", source: "불" },
  counts: "밖으로 나가는 1분 포함",
  question: "탈출할 수 있다면, 몇 분이 걸릴까요?",
  fireTime: "불이 닿는 시각",
  corner: "불이 뒤따라오는 시각",
  asWho: ["불 쪽 탐색에서", "사람 쪽 탐색에서"],
  escapes: (moves: number) => [`${number(moves + 1)}분`, `가장자리까지 ${number(moves)}번 이동`],
  wayOut: (at: string, moves: number) =>
    `가장자리 ${at}까지 ${number(moves)}분 + 밖으로 나가는 1분 = **${number(moves + 1)}분**`,
  sourceAt: (at: string) => `**${at}**: 처음부터 불이 난 칸`,
};

const monsters: typeof fire = {
  tiles: { floor: "길", wall: "벽", start: "사람", source: "몬스터" },
  brushes: { wall: "벽", start: "사람", source: "몬스터" },
  counts: "가장자리에 닿으면 끝",
  question: "가장자리까지 안전하게 갈 수 있다면, 몇 번 이동할까요?",
  fireTime: "몬스터가 닿는 시각",
  corner: "몬스터가 뒤따라오는 시각",
  asWho: ["몬스터 쪽 탐색에서", "사람 쪽 탐색에서"],
  escapes: (moves) => [`이동 ${number(moves)}번`],
  wayOut: (at, moves) =>
    `**${number(moves)}번** 이동해 가장자리 ${at}에 닿습니다. 가는 길의 어느 칸에도 몬스터가 제때 오지 못합니다.`,
  sourceAt: (at) => `**${at}**: 몬스터가 출발하는 칸`,
};

export const ko: typeof en = (isFire) => {
  const [danger, subject, topic] = isFire
    ? ["불", "불이", "불은"]
    : ["몬스터", "몬스터가", "몬스터는"];
  const at = (time: number): string => (isFire ? `${number(time)}분` : `시각 ${number(time)}`);

  return {
    ...(isFire ? fire : monsters),
    whoFields: "행, 열, 종류",
    runnerTime: "사람이 닿는 시각",
    tie: "동시에 닿아 못 가는 칸",

    noWayOut: "탈출 불가",
    trapped: (reached) =>
      `안전하게 갈 수 있는 **${number(reached)}칸** 중에 가장자리 칸이 없습니다.`,
    losesTie: (cell) => `**${cell}** 칸에는 ${subject} 동시에 닿으므로 들어갈 수 없습니다.`,

    bothAt: (cell, runner, burns) =>
      `**${cell}**: 사람은 ${at(runner)}, ${topic} ${at(burns)}에 도달`,
    runnerAt: (cell, time, isSafe) =>
      `**${cell}**: 사람은 ${at(time)}에 도달${isSafe ? `, ${topic} 끝내 오지 않음` : ""}`,
    fireAt: (cell, time) => `**${cell}**: ${subject} ${at(time)}에 도달`,
    endedAt: (time) => `. 사람의 탐색은 ${at(time)}에 가장자리에 닿아 끝남`,
    tieAt: (cell, time) => `**${cell}**: 사람과 ${subject} ${at(time)}에 마주치므로 갈 수 없는 칸`,
    beyond: (cell) => `**${cell}**: 탈출할 때까지 닿지 않은 칸`,

    begin: (sources) =>
      sources === 0
        ? `${subject} 없으므로 **사람**만 큐에 넣습니다.`
        : `**${danger} ${number(sources)}칸**을 먼저, **사람**을 맨 나중에 큐에 넣습니다. 그래서 언제나 ${subject} 먼저 움직입니다.`,
    spread: (cell, added, time) =>
      `${subject} 닿은 **${cell}** 칸을 꺼냅니다. ${added ? `${at(time)}에 ${number(added)}칸 더 퍼집니다` : "새로 퍼질 칸은 없습니다"}.`,
    run: (cell, added, time) =>
      `사람이 닿은 **${cell}** 칸을 꺼냅니다. ${added ? `${at(time)}에 안전한 ${number(added)}칸으로 갈 수 있습니다` : "새로 갈 수 있는 안전한 칸은 없습니다"}.`,
    onBorder: (cell, time) =>
      `사람이 ${at(time)}에 닿은 **${cell}** 칸은 가장자리입니다.${isFire ? " 한 걸음 더 가면 밖입니다." : ""}`,
    tick: (time, burnt, run) =>
      `**${at(time)}**: ${subject} 먼저 ${number(burnt)}칸, 이어서 사람이 ${number(run)}칸에 새로 닿습니다.`,
  };
};

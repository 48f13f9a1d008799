// What happens at the first step that costs the answer, in the program's own names.

import type { Translated } from "../../words/language.ts";
import type { BugPlace } from "../explain/place/context.ts";
import { bold, code, type Phrase, say } from "./phrase.ts";

/** `at` spells a cell, as in "(1, 2)". */
type Wording = (place: BugPlace, at: (cell: number) => string) => Phrase;

type Loss = Extract<BugPlace, { loses: unknown }>;

const listed = (phrases: Phrase[], between: string): Phrase =>
  phrases.slice(0, 3).flatMap((phrase, at) => (at > 0 ? say`${between}${phrase}` : phrase));

const entries = ({ queuedAs }: Loss, between: string): Phrase =>
  listed(
    queuedAs.map((entry) => code(`(${entry})`)),
    between,
  );

/** Such as "12, 25 to 31". A few lines between two that ran are taken to belong with them. */
function span(lines: number[], to: string): string {
  const firsts = lines.filter((line, at) => !(line - lines[at - 1] <= 3));
  const lasts = lines.filter((line, at) => !(lines[at + 1] - line <= 3));
  return firsts.map((first, at) => [...new Set([first, lasts[at]])].join(to)).join(", ");
}

function lossInEnglish(place: Loss, at: (cell: number) => string): Phrase {
  const { kind, line, loses, layer = 0, spends, byDetour, queuedAs, holding } = place;
  const [cell, from] = [at(place.cell), at(place.from)];
  const heading = {
    turnedAway: `Line ${line} turns away ${cell}.`,
    neverTried: `Your search never goes from ${from} to ${cell}.`,
    stopped: `Line ${line} ends the search before it reaches ${cell}.`,
    wrongLayer: `Line ${line} queues ${cell} in the wrong state.`,
  }[kind];
  const count = (thing: string) => [`no ${thing}`, `1 ${thing}`][layer] ?? `${layer} ${thing}s`;
  const spending = { walls: ` with ${count("wall")} broken`, jumps: ` with ${count("jump")} made` };
  const spent = spends ? spending[spends] : "";
  const need = {
    path: `A shortest path gets there from ${from}${spent}`,
    region: `That cell is in the same region as ${from}`,
    wave: `The right search gets there from ${from}${spent}`,
  }[loses];
  const queued =
    queuedAs.length > 0
      ? say`, but your program only ever queues it as ${entries(place, " and ")}`
      : "";
  const instead = byDetour ? ", but your program only gets there by a detour" : queued;
  const held = holding.map(({ name, text }) => say`${code(name)} is ${code(text)}`);
  return say`${bold(heading)} ${need}${instead}.${held.length > 0 ? say` Here ${listed(held, ", and ")}.` : ""}`;
}

const en: Wording = (place, at) => {
  const line = `Line ${place.line}`;
  const cell = at(place.cell);
  switch (place.kind) {
    case "tooFar":
    case "tooNear": {
      const heading = `${line} gives ${cell} a distance that is too ${place.kind === "tooFar" ? "large" : "small"}.`;
      return say`${bold(heading)} ${code(place.name)} gets ${place.value} there; the way your program counts, it should be ${place.right}.`;
    }
    case "wrongSize":
      return say`${bold(`${line} gets the size of a region wrong.`)} ${code(place.name)} gets ${place.value}, but the size of the region of ${cell} is ${place.right}.`;
    case "wrongNumber":
    case "wrongTotal":
      return say`${bold(`${line} gives ${cell} the wrong ${place.kind === "wrongTotal" ? "total" : "number"}.`)} ${code(place.name)} gets ${place.value} there, and it should be ${place.right}.`;
    case "wallEntered":
      return say`${bold(`${line} steps into ${cell}.`)} ${code(place.name)} takes it in, but the search may not enter that cell.`;
    case "unreachable":
      return say`${bold(`${line} reaches ${cell} in a way that the rules do not allow.`)} ${code(place.name)} takes it in all the same.`;
    case "sourceMissed":
      return say`${bold(`Your search never starts from ${cell}.`)} The right one starts from every such cell at once. ${line} puts another in ${code(place.name)}, but never this one.`;
    case "regionMissed":
      return say`${bold(`Your search never enters the region of ${cell}.`)} ${line} chooses where a search starts, and none starts there.`;
    case "offBoard":
      return say`${bold(`${line} steps off the grid from ${cell}.`)} ${code(place.name)} takes in ${code(place.entry)}, which is no cell.`;
    case "joined":
      return say`${bold(`${line} joins two regions.`)} ${code(place.name)} takes in ${cell} in the same flood as ${at(place.from)}, but the two are not connected.`;
    case "countedTwice":
      return say`${bold(`${line} takes in ${cell} a second time.`)} It joins ${code(place.name)} again, so ${code(place.counter)} counts it twice.`;
    case "answer":
      return say`${bold("Your search agrees with the right one on this grid.")} Look at the code that turns it into the answer, on ${place.lines.length > 1 ? "lines" : "line"} ${span(place.lines, " to ")}.`;
    default:
      return lossInEnglish(place, at);
  }
};

function lossInKorean(place: Loss, at: (cell: number) => string): Phrase {
  const { kind, line, loses, layer = 0, spends, byDetour, queuedAs, holding } = place;
  const [cell, from] = [at(place.cell), at(place.from)];
  const heading = {
    turnedAway: `${line}번 줄이 ${cell} 칸을 걸러 냅니다.`,
    neverTried: `${from}에서 ${cell} 칸으로는 가 보지 않습니다.`,
    stopped: `${cell} 칸에 닿기 전에 ${line}번 줄에서 탐색이 끝납니다.`,
    wrongLayer: `${line}번 줄이 ${cell} 칸을 잘못된 상태로 큐에 넣습니다.`,
  }[kind];
  const spending = {
    walls: layer ? `벽을 ${layer}개 부순 상태로 ` : "벽을 부수지 않은 채 ",
    jumps: layer ? `점프를 ${layer}번 쓴 상태로 ` : "점프를 쓰지 않은 채 ",
  };
  const spent = spends ? spending[spends] : "";
  const need = {
    path: `최단 경로는 ${from}에서 ${spent}이 칸으로 갑니다.`,
    region: `이 칸은 ${from} 칸과 같은 영역입니다.`,
    wave: `올바른 탐색은 ${from}에서 ${spent}이 칸으로 갑니다.`,
  }[loses];
  const queued =
    queuedAs.length > 0
      ? say` 그런데 내 코드는 이 칸을 ${entries(place, ", ")} 상태로만 큐에 넣습니다.`
      : "";
  const instead = byDetour ? " 그런데 내 코드는 다른 길로 돌아서야 이 칸에 닿습니다." : queued;
  const held = holding.map(({ name, text }) => say`${code(name)}의 값은 ${code(text)}`);
  return say`${bold(heading)} ${need}${instead}${held.length > 0 ? say` 이때 ${listed(held, ", ")}입니다.` : ""}`;
}

const ko: Wording = (place, at) => {
  const line = `${place.line}번 줄`;
  const cell = `${at(place.cell)} 칸`;
  switch (place.kind) {
    case "tooFar":
    case "tooNear": {
      const heading = `${line}이 ${cell}의 거리를 너무 ${place.kind === "tooFar" ? "크게" : "작게"} 적습니다.`;
      return say`${bold(heading)} ${code(place.name)}에 들어가는 값은 ${place.value}인데, 내 코드가 세는 방식으로 올바른 값은 ${place.right}입니다.`;
    }
    case "wrongSize":
      return say`${bold(`${line}에서 영역의 크기가 어긋납니다.`)} ${code(place.name)}에 들어가는 값은 ${place.value}인데, ${cell}이 속한 영역은 ${place.right}칸입니다.`;
    case "wrongNumber":
    case "wrongTotal":
      return say`${bold(`${line}에서 ${cell}의 ${place.kind === "wrongTotal" ? "거리 합" : "값"}이 어긋납니다.`)} ${code(place.name)}에 들어가는 값은 ${place.value}, 올바른 값은 ${place.right}입니다.`;
    case "wallEntered":
      return say`${bold(`${line}이 ${cell}으로 들어갑니다.`)} 들어갈 수 없는 칸인데 ${code(place.name)}에 넣습니다.`;
    case "unreachable":
      return say`${bold(`${line}이 규칙에 어긋나게 ${cell}에 도달합니다.`)} 그렇게는 갈 수 없는데 ${code(place.name)}에 넣습니다.`;
    case "sourceMissed":
      return say`${bold(`${cell}에서는 탐색을 시작하지 않습니다.`)} 올바른 탐색은 모든 시작 칸에서 한꺼번에 출발합니다. ${line}은 다른 시작 칸만 ${code(place.name)}에 넣습니다.`;
    case "regionMissed":
      return say`${bold(`${cell}이 속한 영역은 탐색하지 않습니다.`)} 탐색을 시작할 칸은 ${line}에서 고르는데, 이 영역에서는 한 번도 시작하지 않습니다.`;
    case "offBoard":
      return say`${bold(`${line}이 ${cell}에서 격자 밖으로 나갑니다.`)} 격자에 없는 칸인 ${code(place.entry)} 항목을 ${code(place.name)}에 넣습니다.`;
    case "joined":
      return say`${bold(`${line}이 서로 다른 두 영역을 합칩니다.`)} ${at(place.from)} 칸과 이어져 있지 않은 ${cell}을 같은 탐색에서 ${code(place.name)}에 넣습니다.`;
    case "countedTwice":
      return say`${bold(`${line}이 ${cell}을 또 넣습니다.`)} ${code(place.name)}에 두 번 들어가서 ${code(place.counter)}에도 두 번 더해집니다.`;
    case "answer":
      return say`${bold("이 격자에서 탐색 자체는 맞습니다.")} 탐색 결과로 답을 만드는 ${span(place.lines, "~")}번 줄을 살펴보세요.`;
    default:
      return lossInKorean(place, at);
  }
};

export const placeWords: Translated<Wording> = { en, ko };

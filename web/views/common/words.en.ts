// What can be said of any search. `state` is a view's `stateOf`, and may be empty.
import { count } from "../../content/board.en.ts";
import type { Frontier } from "../../state/replay.ts";

export const spaced = (state: string): string => state && ` ${state}`;

export function searchWords(frontier: Frontier) {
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
    takeLevel: (taken: number, cost: number, added: number, layered: boolean) =>
      `Take the **${count(taken, layered ? "state" : "cell")}** at ${distance(cost)}; ${added ? `${count(added, "neighbour")} ${added === 1 ? "joins" : "join"}` : "nothing joins"} the ${store}.`,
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
    open: "open",
    wall: "wall",
    wallBrush: "Wall",
  };
}

export type SearchWords = ReturnType<typeof searchWords>;

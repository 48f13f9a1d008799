import { count, number } from "../../content/board.en.ts";
import type { Role } from "../../state/tiles.ts";

export type Names = Partial<Record<Role, string>>;

const fire = {
  tiles: { floor: "open", wall: "wall", start: "runner", source: "fire" } as Names,
  brushes: { wall: "Wall", start: "Runner", source: "Fire" } as Names,
  counts: "counts the step off the board",
  question: "In how many minutes can the runner be off the board, if at all?",
  fireTime: "The fire's time",
  corner: "When the fire follows",
  asWho: ["for the fire", "for the runner"],
  escapes: (moves: number) => [count(moves + 1, "minute"), `${count(moves, "move")} to the border`],
  wayOut: (at: string, moves: number) =>
    `${count(moves, "move")} to ${at} on the border + the step off it = **${count(moves + 1, "minute")}**`,
  sourceAt: (at: string) => `**${at}**: on fire from the start`,
};

const monsters: typeof fire = {
  tiles: { floor: "open", wall: "wall", start: "runner", source: "monster" },
  brushes: { wall: "Wall", start: "Runner", source: "Monster" },
  counts: "ends on the border",
  question: "In how many moves can the runner safely reach the border, if at all?",
  fireTime: "A monster's time",
  corner: "When a monster can follow",
  asWho: ["for a monster", "for the runner"],
  escapes: (moves) => [count(moves, "move")],
  wayOut: (at, moves) =>
    `The runner reaches ${at} on the border in **${count(moves, "move")}**, and no monster can get to any cell of the way in time.`,
  sourceAt: (at) => `**${at}**: a monster starts here`,
};

export function en(isFire: boolean) {
  const [danger, unit] = isFire ? ["the fire", "minute"] : ["a monster", "time"];
  const at = (time: number): string => `at ${unit} ${number(time)}`;
  const cells = (many: number, kind: string): string =>
    many ? count(many, `${kind} cell`) : `no ${kind} cell`;

  return {
    ...(isFire ? fire : monsters),
    whoFields: "row, column, who",
    runnerTime: "The runner's time",
    tie: "A tie, which the runner loses",

    noWayOut: "no way out",
    trapped: (reached: number) =>
      `The runner can safely reach **${count(reached, "cell")}**, but not the border.`,
    losesTie: (cell: string) =>
      `The runner would get to **${cell}** just as ${danger} does, and a tie loses.`,

    bothAt: (cell: string, runner: number, burns: number) =>
      `**${cell}**: the runner ${at(runner)}, ${danger} ${at(burns)}`,
    runnerAt: (cell: string, time: number, isSafe: boolean) =>
      `**${cell}**: the runner ${at(time)}${isSafe ? `; ${isFire ? "the fire never" : "no monster ever"} comes` : ""}`,
    fireAt: (cell: string, time: number) => `**${cell}**: ${danger} ${at(time)}`,
    endedAt: (time: number) => `; the runner's search ended ${at(time)}, on the border`,
    tieAt: (cell: string, time: number) =>
      `**${cell}**: the runner and ${danger} both ${at(time)}. They would meet, so it is shut`,
    beyond: (cell: string) => `**${cell}**: not reached by the time the runner is out`,

    begin: (sources: number) =>
      sources === 0
        ? `There is no ${isFire ? "fire" : "monster"}, so only **the runner** joins the queue.`
        : `Put **${count(sources, isFire ? "fire" : "monster")}** in the queue first, and **the runner** last, so that the runner always moves last.`,
    spread: (cell: string, added: number, time: number) =>
      `Take **${cell}** for ${danger}, which gets to ${cells(added, "new")} ${at(time)}.`,
    run: (cell: string, added: number, time: number) =>
      `Take **${cell}** for the runner, who gets to ${cells(added, "new, safe")} ${at(time)}.`,
    onBorder: (cell: string, time: number) =>
      `Take **${cell}** for the runner: it is on the border, ${at(time)}${isFire ? ", and one more step leaves the board" : ""}.`,
    tick: (time: number, burnt: number, run: number) =>
      `**At ${unit} ${number(time)}** ${isFire ? "the fire gets" : "monsters get"} to ${cells(burnt, "new")}, and then the runner to ${cells(run, "new, safe")}.`,
  };
}

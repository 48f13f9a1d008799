import { alone, racersOf } from "../../board/algorithms.ts";
import { type Board, roleAt } from "../../board/board.ts";
import { currentCell, isLastStep, type Moment, newestAt, racerAt } from "../../board/replay.ts";
import { Action } from "../../engine/trace.ts";
import { algorithmNames } from "../../words/algorithms.ts";
import type { Language } from "../../words/language.ts";
import { nameOf, unseen } from "../common/markup.ts";
import type { View } from "../common/view.ts";
import { searchWords } from "../common/words.ts";
import type { FreeReplay, SolvedFree } from "./digest.ts";
import { rounded, soloView } from "./solo.ts";
import { freeWords, raceWords } from "./words.ts";

/** The step at which a search took the goal, if it has by now; else -1. */
const arrivalOf = ({ replay, step }: Moment): number =>
  replay.action.lastIndexOf(Action.Goal, step);

const isSearching = (moment: Moment): boolean => !isLastStep(moment) && arrivalOf(moment) < 0;

/** Two to four searches on one grid, side by side. Each is drawn by the view that it has alone. */
function raceView(board: Board, language: Language): View<SolvedFree, FreeReplay, number[][]> {
  const words = { ...freeWords[language], ...raceWords[language] };
  const algorithms = racersOf(board.grid);
  const names = algorithms.map((algorithm) => algorithmNames[language][algorithm]);
  const views = algorithms.map((algorithm) => soloView(alone(board, algorithm), language));
  const momentsOf = (moment: Moment<FreeReplay>) => names.map((_, at) => racerAt(moment, at));
  const namesOf = <Racer>(racers: Racer[], test: (racer: Racer) => boolean): string[] =>
    names.filter((_, at) => test(racers[at]));

  function titleOf(name: string, solved: SolvedFree, moment?: Moment<FreeReplay>): string[] {
    const { cost, least, solution } = solved;
    if (moment && isSearching(moment)) {
      return [name, words.taken(moment.replay.visited[moment.step])];
    }
    // What it pays over the cheapest would tell the answer, while the race is still on.
    const more = !moment && cost > least ? ` (+${words.number(rounded(cost - least))})` : "";
    const result = cost < 0 ? words.noPath : words.cost(rounded(cost)) + more;
    return [`${name} · ${result}`, words.taken(solution.visited)];
  }

  function verdicts({ least, racers = [] }: SolvedFree): string[] {
    const cheapest = namesOf(racers, ({ cost }) => cost <= least);
    const dearer = racers.flatMap(({ cost }, at) =>
      cost > least ? [words.pays(names[at], rounded(cost - least))] : [],
    );
    const fewest = Math.min(...racers.map(({ solution }) => solution.visited));
    const quickest = namesOf(racers, ({ solution }) => solution.visited === fewest);
    return [
      words.leastIs(rounded(least), cheapest),
      ...dearer,
      quickest.length === names.length ? words.allTake(fewest) : words.fewest(quickest, fewest),
    ];
  }

  function moveOf(name: string, moment: Moment): string {
    if (isLastStep(moment)) return words.ranOut(name);
    const isSkip = moment.replay.action[moment.step] === Action.Skip;
    return (isSkip ? words.skips : words.takes)(name, nameOf(board, currentCell(moment)));
  }

  function inEach(cell: number, known: (racer: number) => string): string {
    const at = nameOf(board, cell);
    if (roleAt(board, cell) === "wall") return searchWords[language]("queue").wallAt(at);
    return [`**${at}**`, ...names.map((name, racer) => `${name}: ${known(racer)}`)].join(" · ");
  }

  return {
    ...views[0],
    racers: names.map((name, at) => ({
      name,
      view: views[at],
      title: (solved: SolvedFree, moment?: Moment<FreeReplay>) => titleOf(name, solved, moment),
    })),
    question: words.whichWins,

    sceneAt: (moment, racer = 0) => views[racer].sceneAt(racerAt(moment, racer)),
    highlightAt: (moment, cell, racer = 0) =>
      views[racer].highlightAt(racerAt(moment, racer), cell),
    highlight: (_solved, _cell, routes = [], racer = 0) => ({
      routes: routes.slice(racer, racer + 1),
    }),

    facts: ({ least, racers = [] }) => [
      least < 0 ? words.noPath : words.least(rounded(least)),
      ...racers.flatMap(({ cost }, at) =>
        cost > least ? [`${names[at]} +${words.number(rounded(cost - least))}`] : [],
      ),
    ],

    explainAnswer(solved) {
      if (solved.least < 0) return solved.solution.visited ? words.nonePath : words.endOnWall;
      const scores =
        solved.racers?.map((racer, at) => `${titleOf(names[at], racer).join(", ")}.`) ?? [];
      return verdicts(solved).join(" ") + unseen(` ${scores.join(" ")}`);
    },

    explainStep(moment) {
      if (moment.step === 0) return words.allStart;
      const moments = momentsOf(moment);
      const arrived = moments
        .map((own, at) => ({ name: names[at], step: arrivalOf(own) }))
        .filter(({ step }) => step >= 0)
        .sort((one, other) => one.step - other.step);
      const moves = moments.flatMap((own, at) =>
        arrivalOf(own) < 0 ? [moveOf(names[at], own)] : [],
      );
      const arrivals = arrived.map(({ name, step }) => words.arrived(name, step));
      return [...arrivals, ...moves].join(" ");
    },
    explainLevel: () => undefined,

    explainCell: ({ racers = [] }, cell) =>
      inEach(cell, (at) => views[at].reckonCell(racers[at], cell)),

    explainCellAt: (moment, cell) =>
      inEach(cell, (at) => {
        const own = racerAt(moment, at);
        const entry = newestAt(own, cell);
        if (entry >= 0) return views[at].reckonEntry(own.replay, entry);
        return isSearching(own) ? words.notYet : words.neverTaken;
      }),
  };
}

export const view = (board: Board, language: Language): View =>
  (board.grid.rivals ? raceView : soloView)(board, language);

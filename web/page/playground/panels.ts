import type { Pattern } from "../../engine/generate.ts";
import type { Diagnosis } from "../../engine/mistakes.ts";
import type { Problem } from "../../engine/problems.ts";
import type { Notation } from "../../engine/read.ts";
import type { ProblemId } from "../../engine/types.ts";
import type { Listings } from "../../families/listing.ts";
import type { mistakeWords } from "../../families/mistakes.ts";
import { Store } from "../../model/store.ts";
import type * as card from "../../statement/card.ts";
import { LatestTask } from "../../worker/latest-task.ts";

export interface Recipe {
  pattern: Pattern;
  seed: number;
}

/** What a panel asks a worker as it is drawn. The panel is drawn again when the reply comes. */
class Query<Reply> extends Store<Query<Reply>> {
  /** The newest reply, which may be to an earlier question. */
  readonly lastReply?: Reply;
  readonly #task = new LatestTask();
  #about: unknown[] = [];
  #isAnswered = false;

  /** The reply, once there is one. `work` runs only if `about` is not what was last asked about. */
  ask(about: unknown[], work: (signal: AbortSignal) => Promise<Reply>): Reply | undefined {
    if (about.some((each, at) => each !== this.#about[at])) {
      this.#about = about;
      this.#isAnswered = false;
      this.#task.run(async (signal) => {
        const lastReply = await work(signal);
        if (signal.aborted) return;
        this.#isAnswered = true;
        this.set({ lastReply });
      });
    }
    return this.#isAnswered ? this.lastReply : undefined;
  }

  abort(): void {
    this.#about = [];
    this.#task.abort();
  }
}

/** What the user has opened, chosen or typed in the panels, and what the panels are waiting for. */
export class Panels extends Store<Panels> {
  /** The input, the examples and the generators are folded away until there is a grid to work on. */
  readonly inputShown: boolean = false;
  /** The problem's card, while it is unfolded. It is downloaded then. */
  readonly card?: typeof card;
  readonly exporting: boolean = false;
  readonly exportNotation: Exclude<Notation, "bare"> = "judge";
  readonly exportExtent: "all" | "one" = "all";
  readonly generatorsShown: boolean = false;
  /** What the last grid was generated from, if one has been. */
  readonly recipe?: Recipe;
  readonly disclosed?: "diagnosis" | "gallery";
  /** They are downloaded when either of those is first opened. */
  readonly mistakeWords?: typeof mistakeWords;
  /** What the user says that their program prints. */
  readonly ownOutputs: Partial<Record<ProblemId, string>> = {};
  readonly listing: keyof Listings = "cpp";
  /** Whether the presentation view shows the queue and the code, once the presenter has said. */
  readonly presentsPanes?: boolean;

  readonly problemsThatFit = new Query<Problem[]>(this);
  readonly nextCase = new Query<void>(this);
  readonly wholeOutput = new Query<{ problem: Problem; count: number; text: string }>(this);
  readonly diagnosis = new Query<Diagnosis | undefined>(this);

  showInput(inputShown: boolean): void {
    this.set({ inputShown });
  }

  toggleCard(loaded: typeof card): void {
    this.set({ card: this.card ? undefined : loaded });
  }

  toggleExport(): void {
    this.set({ exporting: !this.exporting });
  }

  chooseExport(choice: Partial<Pick<Panels, "exportNotation" | "exportExtent">>): void {
    this.set(choice);
  }

  toggleGenerators(): void {
    this.set({ generatorsShown: !this.generatorsShown });
  }

  chooseRecipe(recipe: Recipe): void {
    this.set({ recipe });
  }

  toggleDisclosure(part: Panels["disclosed"], words: typeof mistakeWords): void {
    this.set({ disclosed: this.disclosed === part ? undefined : part, mistakeWords: words });
  }

  typeOutput(problem: ProblemId, output: string): void {
    this.set({ ownOutputs: { ...this.ownOutputs, [problem]: output } });
  }

  chooseListing(listing: keyof Listings): void {
    this.set({ listing });
  }

  presentPanes(presentsPanes: boolean): void {
    this.set({ presentsPanes });
  }
}

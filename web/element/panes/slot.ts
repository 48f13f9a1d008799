import { onDemand } from "../../engine/on-demand.ts";
import type { Session } from "../../model/session.ts";
import type { PaneName } from "./index.ts";

const loadPanes = onDemand(() => import("./index.ts"));

/** The panes under a figure, which are downloaded only if its author asks for one. */
export class PaneSlot {
  readonly #session: Session;
  readonly #root: ShadowRoot;
  #names: PaneName[] = [];
  #part?: Awaited<ReturnType<typeof loadPanes>>;

  constructor(session: Session, root: ShadowRoot) {
    this.#session = session;
    this.#root = root;
  }

  show(names: PaneName[]): void {
    this.#names = names;
    if (names.length === 0 || this.#part) return;
    const take = (part: Awaited<ReturnType<typeof loadPanes>>): void => {
      if (!this.#part) this.#root.adoptedStyleSheets.push(part.sheet);
      this.#part = part;
    };
    this.#session.watch(loadPanes().then(take));
  }

  template(): unknown {
    return this.#part?.panesTemplate(this.#session, this.#names, this.#root);
  }
}

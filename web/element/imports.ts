// The build gives `embed.html` the twin of this file, `page/embed/imports.ts`.
import type { Problem } from "../engine/problems.ts";
import type { ViewMaker } from "../families/common/view.ts";
import { importView as importers } from "../families/import-view.ts";

export const importView = (kind: Problem["kind"]): Promise<{ view: ViewMaker }> =>
  importers[kind]();

export const importExtras = (): Promise<typeof import("./extras.ts")> => import("./extras.ts");

export const importMessages = (): Promise<typeof import("../words/messages/index.ts")> =>
  import("../words/messages/index.ts");

export const importPanes = (): Promise<typeof import("./panes/index.ts")> =>
  import("./panes/index.ts");

export const importQuiz = (): Promise<typeof import("./quiz/index.ts")> =>
  import("./quiz/index.ts");

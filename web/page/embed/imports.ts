import type * as twin from "../../element/imports.ts";
import type { ViewMaker } from "../../families/common/view.ts";
import { type Language, languageOf } from "../../words/language.ts";
import { importScript } from "../import-script.ts";

/** The language of the views that have been asked for, each of which speaks no other. */
export let viewLanguage: Language | undefined;

export const importView: typeof twin.importView = async (kind) => {
  viewLanguage ??= languageOf(document.documentElement.lang);
  const language = viewLanguage;
  const { view } = await importScript<{ view: ViewMaker }>(`${kind}-view-${language}`);
  return { view: (board) => view(board, language) };
};

export const importExtras: typeof twin.importExtras = () => importScript("extras");

export const importMessages: typeof twin.importMessages = () => importScript("messages");

export const importPanes: typeof twin.importPanes = () => importScript("panes");

export const importQuiz: typeof twin.importQuiz = () => importScript("quiz");

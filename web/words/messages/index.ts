// The sentence for each error and note. C++ gives a reason and its facts, and no words.
import type { ErrorInfo, Message } from "../../engine/types.ts";
import type { Language, Translated } from "../language.ts";
import { linkingWords } from "./linking.ts";
import { readingWords } from "./reading.ts";
import { runningWords } from "./running.ts";
import { solvingWords } from "./solving.ts";
import type { Sentence } from "./wording.ts";

export const messageWords: Translated<Record<string, Sentence>>[] = [
  readingWords,
  solvingWords,
  linkingWords,
  runningWords,
];

const placeWords: Translated<(line: number, column?: number) => string> = {
  en: (line, column) => (column ? `Line ${line}, column ${column}` : `Line ${line}`),
  ko: (line, column) => (column ? `${line}번째 줄 ${column}번째 글자` : `${line}번째 줄`),
};

export const sentencesIn = (language: Language): Record<string, Sentence> =>
  Object.assign({}, ...messageWords.map((part) => part[language]));

export function phrase(language: Language, said: Message | ErrorInfo): string {
  const place =
    "line" in said && said.line ? `${placeWords[language](said.line, said.column)}: ` : "";
  return place + sentencesIn(language)[said.reason](...said.facts);
}

import type { Translated } from "../language.ts";
import { answerWords } from "./answers.ts";
import { promptWords } from "./quiz.ts";

const en = { ...promptWords.en, ...answerWords.en };
const ko: typeof en = { ...promptWords.ko, ...answerWords.ko };

export type QuizWords = typeof en;

export const quizWords: Translated<QuizWords> = { en, ko };

import type { Translated } from "../language.ts";
import { answers as answersEn } from "./answers.en.ts";
import { answers as answersKo } from "./answers.ko.ts";
import { quiz as en } from "./quiz.en.ts";
import { quiz as ko } from "./quiz.ko.ts";

export type QuizWords = typeof en & typeof answersEn;

export const quizWords: Translated<QuizWords> = {
  en: { ...en, ...answersEn },
  ko: { ...ko, ...answersKo },
};

import type { Fault, Remark } from "../../engine/types.ts";
import type { Language } from "../language.ts";
import { english } from "./english.ts";
import { korean } from "./korean.ts";
import { wordFault, wordRemark } from "./wording.ts";

const remarks = { en: english, ko: korean };

export const phrase = (language: Language, said: Remark | Fault): string =>
  "code" in said ? wordFault(remarks[language], said) : wordRemark(remarks[language], said);

import type { ErrorInfo, Message } from "../../engine/types.ts";
import type { Language } from "../language.ts";
import { english } from "./english.ts";
import { korean } from "./korean.ts";
import { wordError, wordMessage } from "./wording.ts";

const messages = { en: english, ko: korean };

export const phrase = (language: Language, said: Message | ErrorInfo): string =>
  "code" in said ? wordError(messages[language], said) : wordMessage(messages[language], said);

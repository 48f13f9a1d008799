import type { ErrorInfo, Message } from "../../engine/types.ts";

export type Sentence = (...facts: string[]) => string;

/** A translation of a set of sentences: leaving one out fails the type check. */
export type Translation<English> = Record<keyof English, Sentence>;

export interface Messages {
  sentences: Record<string, Sentence>;
  at(line: number, column?: number): string;
}

export function wordMessage(messages: Messages, { reason, facts }: Message): string {
  return messages.sentences[reason](...facts);
}

export function wordError(messages: Messages, error: ErrorInfo): string {
  const place = error.line ? `${messages.at(error.line, error.column)}: ` : "";
  return place + wordMessage(messages, error);
}

import type { Fault, Remark } from "../../engine/types.ts";

export type Sentence = (...facts: string[]) => string;

/** A translation of a set of sentences: leaving one out fails the type check. */
export type Translation<English> = Record<keyof English, Sentence>;

export interface Remarks {
  sentences: Record<string, Sentence>;
  at(line: number, column?: number): string;
}

export function wordRemark(remarks: Remarks, { reason, facts }: Remark): string {
  return remarks.sentences[reason](...facts);
}

export function wordFault(remarks: Remarks, fault: Fault): string {
  const place = fault.line ? `${remarks.at(fault.line, fault.column)}: ` : "";
  return place + wordRemark(remarks, fault);
}

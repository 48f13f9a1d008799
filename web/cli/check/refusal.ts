/** Why a program could not be built. The message says what to do about it. */
export class Refusal extends Error {
  readonly verdict: "compile-error" | "missing-compiler";

  constructor(verdict: Refusal["verdict"], message: string) {
    super(message);
    this.verdict = verdict;
  }
}

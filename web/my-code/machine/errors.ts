import { BuildError } from "../check/runner.ts";

/** None of these programs is on PATH, or works. */
export class MissingCompiler extends Error {
  readonly names: string[];
  /** What to install. */
  readonly product: string;

  constructor(names: string[], product: string) {
    super(names.join(", "));
    this.names = names;
    this.product = product;
  }
}

/** The system would not start a program. The message is its own. */
export class CannotStart extends Error {}

/** The source uses a feature that the compiler was seen to lack. */
export class OldCompiler extends BuildError {
  readonly feature: string;

  constructor(complaint: string, feature: string) {
    super(complaint);
    this.feature = feature;
  }
}

import { along } from "../../model/tones.ts";
import type { Swatch } from "./view.ts";

/** The two ends and the middle of a ramp of tones. */
export const rampSwatches = (ramp: number): Swatch[] =>
  [0, 0.5, 1].map((share) => ({ tone: along(ramp, share) }));

export const pathSwatch: Swatch = { shape: ["M0 9h24v6H0z", "path"] };

/** The thin line of a route. */
export const routeSwatch: Swatch = { shape: ["M0 10.5h24v3H0z", "path"] };

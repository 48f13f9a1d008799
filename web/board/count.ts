// How the cells of a path are numbered: in moves, the start is 0, and in cells it is 1.

import type { Problem } from "../engine/problems.ts";

export const counts = ["moves", "cells"] as const;

export type Count = (typeof counts)[number];

export const startNumber = (count?: Count): number => Number(count === "cells");

export const judgesCount = ({ output }: Problem): Count => (output === "cells" ? "cells" : "moves");

const miscounts: Partial<Record<string, Count>> = {
  "moves-not-cells": "moves",
  "cells-not-moves": "cells",
  "first-day-counted": "cells",
};

/** How the wrong search counts, where that is the mistake. */
export const miscountOf = (mistake = ""): Count | undefined => miscounts[mistake];

/**
 * Whether an author may choose. Other boards show times, costs, sizes or sums, which have no other
 * way to be counted; and a mistake in counting needs the judge's count beside it.
 */
export const takesCount = ({ kind }: Problem, mistake?: string): boolean =>
  ["path", "moves", "keys"].includes(kind) && !miscountOf(mistake);

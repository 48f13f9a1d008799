import { linking } from "./linking.en.ts";
import { reading } from "./reading.en.ts";
import { running } from "./running.en.ts";
import { solving } from "./solving.en.ts";
import type { Remarks } from "./wording.ts";

export const english: Remarks = {
  sentences: { ...reading, ...solving, ...linking, ...running },
  at: (line, column) => (column ? `Line ${line}, column ${column}` : `Line ${line}`),
};

import { linking } from "./linking.en.ts";
import { reading } from "./reading.en.ts";
import { running } from "./running.en.ts";
import { solving } from "./solving.en.ts";
import type { Messages } from "./wording.ts";

export const english: Messages = {
  sentences: { ...reading, ...solving, ...linking, ...running },
  at: (line, column) => (column ? `Line ${line}, column ${column}` : `Line ${line}`),
};

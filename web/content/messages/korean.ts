import { linking } from "./linking.ko.ts";
import { reading } from "./reading.ko.ts";
import { running } from "./running.ko.ts";
import { solving } from "./solving.ko.ts";
import type { Messages } from "./wording.ts";

export const korean: Messages = {
  sentences: { ...reading, ...solving, ...linking, ...running },
  at: (line, column) => (column ? `${line}번째 줄 ${column}번째 글자` : `${line}번째 줄`),
};

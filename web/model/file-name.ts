import { checksum } from "../links/packing.ts";

/** People keep their files in one folder, so a name ends in a checksum of what the file holds. */
export const fileName = (stem: string, ending: string, content: Uint8Array): string =>
  `${stem}-${checksum(content).toString(36)}.${ending}`;

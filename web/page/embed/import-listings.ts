import type * as twin from "../../families/generated/import-listings.ts";
import { importScript } from "../import-script.ts";

export const importListings: typeof twin.importListings = (name) =>
  importScript(`${name}-listings`);

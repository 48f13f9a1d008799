import type * as twin from "../../content/generated/import-listings.ts";
import { importScript } from "../import-script.ts";

export const importListings: typeof twin.importListings = (name) =>
  importScript(`${name}-listings`);

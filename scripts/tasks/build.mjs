import { gatherFamilies } from "../families.mjs";
import { buildListings } from "../listings.mjs";
import { buildPackage } from "../package.mjs";
import { buildSite } from "../site.mjs";
import { buildTarball } from "../tarball.mjs";
import { buildWasm } from "../wasm.mjs";

export default async function build() {
  await buildWasm();
  gatherFamilies();
  await buildListings();
  await buildSite();
  await buildPackage();
  buildTarball();
}

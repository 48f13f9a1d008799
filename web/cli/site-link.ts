import { encodeLink, type Linked } from "../model/link.ts";
import { defaultSite } from "./address.ts";
import { Misuse } from "./misuse.ts";

/** A whole link to the playground at `site`. Rejects with a `Misuse` if that is no address. */
export async function linkTo(site: string | undefined, linked: Linked): Promise<string> {
  const address = site ?? defaultSite;
  if (!/^(https?|file):\/\//i.test(address) || !URL.canParse(address)) {
    throw new Misuse(`--site takes a whole address, such as ${defaultSite}, not "${address}".`);
  }
  const url = new URL(address);
  url.hash = await encodeLink(linked);
  return url.href;
}

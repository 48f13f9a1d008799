import { notDownloaded } from "../../engine/on-demand.ts";
import type { Listing, ListingName, Listings } from "../../families/listing.ts";
import type { Board } from "../../model/board.ts";
import type { Session } from "../../model/session.ts";
import { listingName } from "./contents.ts";

/** It has no line to light, and lacks none. */
const blank: Listing = { source: "", lines: [], marks: { answer: -1, back: -1 } };

const downloaded = new Map<ListingName, Listings>();
const lastAsked = new WeakMap<Session, ListingName>();

/** The board's program in each language: blank until it has been downloaded. */
export function listingsOf(session: Session, board: Board): Listings {
  const name = listingName(session, board);
  if (!downloaded.has(name) && lastAsked.get(session) !== name) {
    import(`../../families/generated/highlighted/${name}.ts`)
      .then(
        ({ listings }) => downloaded.set(name, listings),
        () => session.report(notDownloaded),
      )
      .then(() => session.changed());
  }
  lastAsked.set(session, name);
  return downloaded.get(name) ?? { cpp: blank, python: blank };
}

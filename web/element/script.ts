// `gridwave.js`: the element, for a page that has text of its own around it.
import "../engine/use-whole.ts";
import "./index.ts";
import { followProseLink } from "./prose-links.ts";

// In the capture phase, so that a site's router finds the click already dealt with.
addEventListener("click", followProseLink, true);

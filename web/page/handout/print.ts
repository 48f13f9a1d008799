import { render } from "lit/html.js";
import { adoptStyles } from "../../element/markup.ts";
import styles from "./handout.css";
import { type Sheet, sheetOf } from "./sheet.ts";

adoptStyles(document, styles);

/** On paper it stands in for the whole page, and on the screen it does not show. */
export async function printSheet(wanted: Sheet): Promise<void> {
  const paper = Object.assign(document.createElement("article"), { className: "handout" });
  paper.lang = wanted.language;
  render(await sheetOf(wanted), paper);
  document.querySelector(".handout")?.remove();
  document.body.append(paper);
  print();
  // Not at `afterprint`, which a phone may fire before it has drawn the page.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => paper.remove(), { once: true, capture: true });
  }
}

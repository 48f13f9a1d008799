// In one column, what is pasted or pressed is a screen away from the board that it changes.

export const twoColumns: MediaQueryList = matchMedia("(min-width: 1000px)");

/** To the answer above the board, since the board may have yet to take its height. */
export function scrollToAnswer(): void {
  if (twoColumns.matches) return;
  document.querySelector(".answer, .results")?.scrollIntoView();
  // Until the user acts again, the answer is what stays in place while the page changes around it.
  const { classList } = document.body;
  classList.add("at-answer");
  for (const next of ["pointerdown", "keydown"]) {
    addEventListener(next, () => classList.remove("at-answer"), { once: true });
  }
}

/** In two columns the box is beside the board, and seldom has far to go. */
export function scrollToInput(): void {
  const block = twoColumns.matches ? "nearest" : "start";
  document.querySelector("#input")?.closest("section")?.scrollIntoView({ block });
}

/** Selects a character of a text box and scrolls to it, which selecting alone does not do. */
export function reveal(box: HTMLTextAreaElement, index: number): void {
  box.focus();
  box.setSelectionRange(index, index + 1);

  // An unseen copy of the text up to the character tells where that is.
  const { fontFamily, fontSize, lineHeight } = getComputedStyle(box);
  const copy = document.createElement("pre");
  const mark = document.createElement("span");
  Object.assign(copy.style, { fontFamily, fontSize, lineHeight, position: "fixed" });
  mark.append(" ");
  copy.append(box.value.slice(0, index), mark);
  document.body.append(copy);
  box.scrollTo(mark.offsetLeft - box.clientWidth / 2, mark.offsetTop - box.clientHeight / 2 + 16);
  copy.remove();
}

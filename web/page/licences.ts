const inside = document.querySelector("#licences")?.textContent;

/** The site's `licences.txt`, or the copy that `offline.html` has inside it. */
export const licencesAddress: string = inside
  ? URL.createObjectURL(new Blob([inside], { type: "text/plain;charset=utf-8" }))
  : "licences.txt";

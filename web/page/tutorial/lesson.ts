// Each link beside a figure of the lesson opens the same board in the playground.

const keys = ["algorithm", "step", "quiz"];

function fragmentOf(figure: Element): URLSearchParams {
  const fields = new URLSearchParams({ p: "free", g: figure.getAttribute("grid") ?? "" });
  for (const key of keys) {
    const value = figure.getAttribute(key);
    if (value) fields.set(key, value);
  }
  return fields;
}

for (const link of document.querySelectorAll<HTMLAnchorElement>("figure a[data-keys]")) {
  const figure = link.closest("figure")?.querySelector("grid-wave");
  const fields = [figure && fragmentOf(figure), link.dataset.keys];
  link.hash = fields.filter(Boolean).join("&").replaceAll("%2F", "/");
}

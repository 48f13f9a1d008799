// The article holds every language. This script shows one, and chooses the theme, in the head so
// that the first paint has them.

import { keep, preferredLanguage, preferredTheme } from "../../model/storage.ts";
import type { Theme } from "../../render/palette.ts";
import { type Language, nativeNames, nextLanguage } from "../../words/language.ts";
import { repositoryLinks } from "../repository.ts";
import { isLocal } from "../share/snippets.ts";
import { showCode, startCode } from "./code.ts";
import { startReadouts } from "./readouts.ts";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const otherLanguages = new CSSStyleSheet();
document.adoptedStyleSheets = [otherLanguages];

let language: Language = preferredLanguage();
let chosenTheme: Theme | undefined = preferredTheme();

let printing = false;

const theme = (): Theme =>
  printing ? "light" : (chosenTheme ?? (prefersDark.matches ? "dark" : "light"));

function show(): void {
  root.lang = language;
  root.className = theme();
  otherLanguages.replaceSync(`body [lang]:not([lang="${language}"], #language) { display: none }`);
  const next = nextLanguage(language);
  const button = document.querySelector("#language");
  button?.setAttribute("lang", next);
  button?.replaceChildren(nativeNames[next]);
  for (const figure of document.querySelectorAll("grid-wave")) {
    figure.setAttribute("lang", language);
    figure.setAttribute("theme", theme());
  }
  document.querySelector("#theme")?.setAttribute("aria-pressed", `${theme() === "dark"}`);
  const heading = document.querySelector(`h1 [lang="${language}"]`);
  if (heading) document.title = `${heading.textContent} · Gridwave`;
  const links = repositoryLinks(language).map((link) =>
    Object.assign(document.createElement("a"), link),
  );
  document.querySelector("#repository")?.replaceChildren(...links);
  showCode();
}

function start(): void {
  document.querySelector("#language")?.addEventListener("click", () => {
    language = nextLanguage(language);
    keep("language", language);
    show();
  });
  document.querySelector("#theme")?.addEventListener("click", () => {
    chosenTheme = theme() === "dark" ? "light" : "dark";
    keep("theme", chosenTheme);
    show();
  });
  const site = new URL(".", location.href);
  document.querySelector("#site")?.replaceChildren(site.href);
  document.querySelector("#local")?.toggleAttribute("hidden", !isLocal(site));
  startCode();
  void customElements.whenDefined("grid-wave").then(startReadouts);
  show();
}

show();
prefersDark.addEventListener("change", show);
for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    printing = type === "beforeprint";
    show();
  });
}
// This comes once the page is parsed, and before the deferred script that draws the figures.
document.addEventListener("readystatechange", start, { once: true });

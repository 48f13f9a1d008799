import type { Language, Translated } from "../words/language.ts";

const en = { docs: "Docs", source: "Source code", readme: "README.md#docs" };
const ko: typeof en = { docs: "문서", source: "소스 코드", readme: "README.ko.md#문서" };
const words: Translated<typeof en> = { en, ko };

/** Links to the docs and the source, if the build knew which repository it was in. */
export function repositoryLinks(language: Language): { href: string; text: string }[] {
  const repository = document.querySelector<HTMLMetaElement>('meta[name="repository"]')?.content;
  if (!repository) return [];
  const { docs, source, readme } = words[language];
  return [
    { href: `${repository}/blob/HEAD/${readme}`, text: docs },
    { href: repository, text: source },
  ];
}

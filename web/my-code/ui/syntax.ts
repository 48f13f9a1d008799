import { type Highlighter, highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { inBrowser } from "../languages/browser.ts";
import type { ProgrammingLanguage } from "../languages/index.ts";

/** The classes of the listings, so that code looks the same all over the page. */
export const tokenClasses: Highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null, tags.standard(tags.typeName)], class: "keyword" },
  { tag: tags.processingInstruction, class: "keyword" },
  { tag: [tags.string, tags.character], class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "name" },
]);

type Token = [text: string, kind: string];

/** Each line's tokens, for drawing code outside the editor. */
export function tokensOf(source: string, language: ProgrammingLanguage): Token[][] {
  const lines: Token[][] = [[]];
  const tree = inBrowser[language].grammar().language.parser.parse(source);
  const addToken = (text: string, kind: string): unknown =>
    lines[lines.length - 1].push([text, kind]);
  highlightCode(source, tree, tokenClasses, addToken, () => lines.push([]));
  return lines;
}

import { spellSearches } from "../../board/algorithms.ts";
import { viewKeys } from "../../links/keys.ts";
import type { Linked } from "../../links/link.ts";

/** Chat apps cut a link at about this length. */
export const longestChatLink = 2000;

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (mark) => ({ "&": "&amp;", '"': "&quot;", "<": "&lt;" })[mark] ?? "&gt;");

type Attributes = Record<string, string | number | boolean | undefined>;

function tag(name: string, attributes: Attributes, inside = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return value === true ? ` ${key}` : ` ${key}="${escaped(`${value}`)}"`;
  });
  return `<${name}${written.join("")}>${inside}</${name}>`;
}

/** As entities, whatever HTML, Markdown or MDX would take for markup. */
const asText = (text: string): string =>
  text.replace(/[&<>*_`{}[\]\\~|]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A grid of more characters than this is left out of a fallback. */
const mostInFallback = 600;

interface ScriptFigure {
  linked: Linked;
  rows: string;
  id?: string;
  /** What stands for the figure where no script runs, and where that leads. */
  title: string;
  link: string;
}

/** On one line and with no block in it, since Markdown puts an unknown tag in a paragraph. */
function fallback({ rows, title, link }: ScriptFigure): string {
  const heading =
    link.length > longestChatLink ? asText(title) : tag("a", { href: link }, asText(title));
  if (rows.length > mostInFallback) return heading;
  return `${heading}<br />${tag("code", {}, rows.split(/[/\n]/).map(asText).join("<br />"))}`;
}

/** The grid goes in an attribute, because MDX rewrites an element's text. */
export function scriptSnippet(script: string, figure: ScriptFigure): string {
  const { linked, rows, id } = figure;
  const { problem, grid } = linked;
  const options = { breaks: grid?.breaks, start: grid?.start?.join(), goal: grid?.goal?.join() };
  const given = new Map(Object.entries(linked));
  const view = Object.fromEntries(Object.keys(viewKeys).map((key) => [key, given.get(key)]));
  const attributes = { id, problem, grid: rows, ...options, ...spellSearches(grid ?? {}), ...view };
  return `${tag("script", { src: script, defer: true })}\n${tag("grid-wave", attributes, fallback(figure))}`;
}

/** A link for a post's text, which takes the figure with this id to a step or a cell. */
export const proseSnippet = (id: string, keys: string, text: string): string =>
  tag("a", { href: `#${id}?${keys}` }, asText(text));

/** It has no `style`, which MDX refuses as a string. Nor is it lazy, which would print it blank. */
export const frameSnippet = (src: string, title: string, height: number): string =>
  tag("iframe", { src, title, width: "100%", height, frameborder: 0 });

export function markdownSnippet(image: string, description: string, link: string): string {
  const address = link.replace(/[()\s<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[![${description.replace(/[\\[\]*_`<]/g, "\\$&")}](${image})](${address})`;
}

/** Whether an address works on this computer or its own network alone. */
export function isLocal({ protocol, hostname }: URL): boolean {
  const ownNetwork =
    /^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1\]$|(^|\.)local(host)?$/;
  return !protocol.startsWith("http") || ownNetwork.test(hostname);
}

/** The folder of a hosted playground, from its address as a person would type it. */
export function siteFolder(address: string): URL | undefined {
  const typed = address.trim();
  const hasScheme = /^\w+:\/\//.test(typed);
  try {
    const site = new URL(hasScheme ? typed : `https://${typed}`);
    // A browser takes nearly any words for a host, so "my site" and "blog" are refused here.
    const isHost = /^[\w-]+(\.[\w-]+)*\.?$|^\[.*\]$/.test(site.hostname) && !site.username;
    const isAddress = hasScheme || /^[^/]+\.[^/]/.test(typed) || site.hostname === "localhost";
    if (!isHost || !isAddress || !/^https?:$/.test(site.protocol)) return undefined;
    if (!/\/$|\.html?$/.test(site.pathname)) site.pathname += "/";
    return new URL(".", site);
  } catch {
    return undefined;
  }
}

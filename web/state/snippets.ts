import type { Linked } from "./link.ts";

/** Chat apps cut a link at about this length. */
export const longestChatLink = 2000;

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (mark) => ({ "&": "&amp;", '"': "&quot;", "<": "&lt;" })[mark] ?? "&gt;");

type Attributes = Record<string, string | number | boolean | undefined>;

function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return value === true ? ` ${key}` : ` ${key}="${escaped(`${value}`)}"`;
  });
  return `<${name}${written.join("")}></${name}>`;
}

/** The grid goes in an attribute, because MDX rewrites an element's text. */
export function scriptSnippet(script: string, linked: Linked, bareRows: string): string {
  const { problem, grid, step, mistake, autoplay, loop, readonly, lang, theme } = linked;
  const options = { breaks: grid?.breaks, start: grid?.start?.join(), goal: grid?.goal?.join() };
  const figure = {
    problem,
    grid: bareRows,
    ...options,
    mistake,
    step,
    autoplay,
    loop,
    readonly,
    lang,
    theme,
  };
  return `${tag("script", { src: script, defer: true })}\n${tag("grid-wave", figure)}`;
}

/** It has no `style`, which MDX refuses as a string. */
export const frameSnippet = (src: string, title: string): string =>
  tag("iframe", { src, title, width: "100%", height: 450, frameborder: 0, loading: "lazy" });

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
  try {
    const site = new URL(/^\w+:\/\//.test(typed) ? typed : `https://${typed}`);
    if (!/\/$|\.html?$/.test(site.pathname)) site.pathname += "/";
    return site.protocol.startsWith("http") ? new URL(".", site) : undefined;
  } catch {
    return undefined;
  }
}

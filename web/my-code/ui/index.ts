// My code. It is downloaded when the mode is first opened.

import { html, type TemplateResult } from "lit/html.js";
import { keyOf, playerKeys } from "../../element/key-input.ts";
import { adoptStyles } from "../../element/markup.ts";
import { encodeCode } from "./code.ts";
import { editorPanel } from "./editor-panel.ts";
import styles from "./my-code.css";
import { MyCode } from "./my-code.ts";
import type { Playground } from "./playground.ts";
import { stage } from "./stage.ts";

adoptStyles(document, styles);

/** All that the rest of the playground knows of the mode. */
export interface CodeMode {
  panels(): TemplateResult;
  openSource(source: string, fileName?: string): void;
  openLink(fields: URLSearchParams): Promise<void>;
  /** Shows what the editor showed in this entry of the history. False if it showed nothing. */
  resume(): boolean;
  hasCode(): boolean;
  language(): string;
  /** The keys that add the code to a link. */
  linkKeys(): Promise<string>;
  /** Tells whether the key was one of the mode's own. */
  press(event: KeyboardEvent, isTyping: boolean): boolean;
}

/** A replay answers to the keys of Explore's playback. */
function press(mode: MyCode, event: KeyboardEvent, isTyping: boolean): boolean {
  const { player } = mode;
  const isCommand = event.ctrlKey || event.metaKey;
  // After Apply in the card, the focus is not in the editor.
  const undoesFix = mode.isMended && !isTyping && !event.shiftKey;
  const commands: Record<string, () => unknown> | undefined = isCommand
    ? { Enter: () => mode.findBug(), ...(undoesFix && { z: () => mode.toggleMended() }) }
    : player && playerKeys(player);
  const command = !event.altKey && (isCommand || !isTyping) && commands?.[keyOf(event)];
  if (command) command();
  return !!command;
}

export function startCodeMode(page: Playground): CodeMode {
  const mode = new MyCode(page);
  return {
    panels: () => html`${editorPanel(mode)}${stage(mode)}`,
    openSource: (source, fileName) => mode.openSource(source, fileName),
    openLink: (fields) => mode.openLink(fields),
    resume: () => mode.resume(),
    hasCode: () => !mode.code.isEmpty,
    language: () => mode.code.language,
    linkKeys: () => encodeCode(mode.code),
    press: (event, isTyping) => press(mode, event, isTyping),
  };
}

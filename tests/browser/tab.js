import { expect } from "@playwright/test";

/** Runs in the page: the first visible match, in shadow roots too, whose text or label has `name`. */
function find(selector, name = "") {
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) =>
      element.shadowRoot ? [element, ...inside(element.shadowRoot)] : [element],
    );
  return inside(document).find(
    (element) =>
      element.matches(selector) &&
      element.getClientRects().length > 0 &&
      `${element.getAttribute("aria-label") ?? ""} ${element.textContent}`.includes(name),
  );
}

/**
 * The little that Chromium, Firefox and WebKit can all be asked to do. A test runs in all three if
 * it is tagged `@everywhere` and takes `tab` in place of `page`.
 */
export class Tab {
  #page;

  constructor(page) {
    this.#page = page;
    /** `press("ControlOrMeta+a")` and `type(text)`. */
    this.keyboard = page.keyboard;
  }

  goto(address) {
    return this.#page.goto(address);
  }

  reload() {
    return this.#page.reload();
  }

  /** Runs a function in the page, where it may call `find`. Arguments and the result are JSON. */
  async evaluate(work, ...args) {
    const call = `(async () => { ${find}; return JSON.stringify(await (${work})(...${JSON.stringify(args)})); })()`;
    const result = await this.#page.evaluate(call);
    return result ? JSON.parse(result) : undefined;
  }

  /** An `expect` that tries `evaluate` until it holds. */
  expect(work, ...args) {
    return expect.poll(() => this.evaluate(work, ...args), `${args}`);
  }

  /** Waits for an element that shows this text, or has it as its label. */
  shows(selector, name = "") {
    return this.expect((...wanted) => !!find(...wanted), selector, name).toBe(true);
  }

  async click(selector, name = "") {
    await this.shows(selector, name);
    const middle = (...wanted) => {
      const element = find(...wanted);
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    };
    await this.#page.mouse.click(...(await this.evaluate(middle, selector, name)));
  }

  /** Waits for the first board's answer. */
  answers(output) {
    return this.expect(() => find("grid-wave")?.solution?.output).toBe(output);
  }
}

import { button, expect, paste } from "./fixtures.js";

/** The page in My code, as a user works it. */
export class MyCode {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: "Your code" });
    this.verdict = page.locator(".verdict-card");
    this.hints = page.locator(".hints");
    this.faultyLine = page.locator(".cm-line.at-fault");
  }

  /** Selects all, and pastes. */
  async write(source) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await paste(this.page, source);
    await expect(this.editor).toContainText(source.split("\n")[0]);
  }

  /** Resolves to the `check` event's detail. */
  async findBug(press = () => button(this.page, "Find my bug").click()) {
    await this.page.evaluate(() => {
      window.checked = new Promise((end) => {
        document.addEventListener("check", ({ detail }) => end(detail), { once: true });
      });
    });
    await press();
    return this.page.evaluate(() => checked);
  }
}

// A panel's control does what it says, though the page around it moves.
import { button, expect, phone, test } from "./fixtures.js";

for (const [device, options, press] of [
  ["mouse", {}, (control) => control.click({ delay: 150 })],
  ["touch", phone, (control) => control.tap()],
]) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test("a button that is pressed straight from a size acts on that size", async ({
      page,
      open,
    }) => {
      const board = await open(
        "p=boj-2206&g=0000000/0000000/0000000/0000000/0000000/0000000/0000000",
      );
      await page.getByRole("spinbutton", { name: "Rows" }).fill("5");
      await press(button(page, "Maze"));
      await expect(page.locator("#input")).toHaveValue(/^5 7\n[01\n]*1/);
      await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
      await press(button(page, "Clear"));
      await board.holds("0000000/0000000");
    });
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a mistake opens with both of its boards in view", async ({ page, open }) => {
    await open("p=boj-2206");
    await button(page, "Classic mistakes").tap();
    for (const at of [0, 1, 0]) {
      const mistake = page.locator(".disclosed button").nth(at);
      await mistake.tap();
      await expect(mistake).toHaveAttribute("aria-pressed", "true");
      for (const part of [".caption.right", ".caption.wrong + .board"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
    }
  });
});

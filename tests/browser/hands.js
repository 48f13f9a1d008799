import { expect, phone, pressKeys, test } from "./fixtures.js";

async function cursorTo(board, row, col) {
  await board.canvas.focus();
  const steps = [...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight")];
  await pressKeys(board.page, "PageUp", "Home", ...steps);
}

/** The same acts by each device. */
const devices = {
  mouse: {
    press: (control) => control.click(),
    paint: (board, row, col) => board.click(row, col),
    moveEnd: (board, _, from, to) => board.drag(from, to),
  },
  touch: {
    press: (control) => control.tap(),
    paint: (board, row, col) => board.tap(row, col),
    moveEnd: async (board, _, from, to) =>
      board.swipe([await board.point(...from), await board.point(...to)]),
  },
  keyboard: {
    async press(control) {
      await control.focus();
      await expect(control).toBeFocused();
      if (await control.evaluate((element) => element.matches("button"))) {
        await pressKeys(control.page(), "Enter");
      }
    },
    async paint(board, row, col) {
      await cursorTo(board, row, col);
      await pressKeys(board.page, "Space");
    },
    async moveEnd(board, end, _, to) {
      await cursorTo(board, ...to);
      await pressKeys(board.page, end[0]);
    },
  },
};

/** Declares the tests three times: for a mouse, for a finger at 360 pixels, and for a keyboard. */
export function byEachDevice(declare) {
  for (const [name, hand] of Object.entries(devices)) {
    test.describe(`by ${name}`, () => {
      if (name === "touch") test.use(phone);
      declare(hand);
    });
  }
}

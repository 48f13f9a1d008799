import { expect } from "@playwright/test";

/** Drives one `<grid-wave>` as a user would, and reads back what it shows. */
export class Board {
  constructor(page, element = page.locator("grid-wave").first()) {
    this.page = page;
    this.element = element;
    this.canvas = element.locator("canvas").first();
  }

  output() {
    return this.element.evaluate((element) => element.solution?.output);
  }

  async answers(output) {
    await expect.poll(() => this.output()).toBe(output);
  }

  /** The cells as rows joined by `/`. */
  async holds(rows) {
    const read = () =>
      this.element.evaluate(({ session }) => {
        const { cells, cols } = session.board?.grid ?? { cells: [], cols: 1 };
        return cells
          .join("")
          .match(new RegExp(`.{${cols}}`, "g"))
          ?.join("/");
      });
    await expect.poll(read).toBe(rows);
  }

  walls() {
    return this.element.evaluate(({ session }) => session.board?.grid.cells.filter(Boolean).length);
  }

  layout() {
    return this.element.evaluate(async (element) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return element.boards.right.layout;
    });
  }

  /** A point of a cell in the page; by default its middle. */
  async point(row, col, [across, down] = [0.5, 0.5]) {
    await this.canvas.scrollIntoViewIfNeeded();
    const { x, y, cell } = await this.layout();
    const scale = await this.element.evaluate(({ boards }) => boards.right.scale);
    const box = await this.canvas.boundingBox();
    return {
      x: box.x + (x + (col + across) * cell) * scale,
      y: box.y + (y + (row + down) * cell) * scale,
    };
  }

  async hover(row, col) {
    const { x, y } = await this.point(row, col);
    await this.page.mouse.move(x, y);
  }

  async click(row, col) {
    const { x, y } = await this.point(row, col);
    await this.page.mouse.click(x, y);
  }

  async tap(row, col) {
    const { x, y } = await this.point(row, col);
    await this.page.touchscreen.tap(x, y);
  }

  /** One jump of the mouse, as in the fastest stroke. */
  async drag(from, to) {
    await this.hover(...from);
    await this.page.mouse.down();
    await this.hover(...to);
    await this.page.mouse.up();
  }

  /** Moves each finger from its first point to its second, all at once. */
  async swipe(...fingers) {
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) =>
      fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    // Sent together, so that a busy machine does not turn a swipe into a rest.
    await Promise.all([touch("touchStart", at(0)), touch("touchMove", at(0.25))]);
    for (const share of [0.5, 0.75, 1]) await touch("touchMove", at(share));
    await touch("touchEnd", []);
  }

  /** The canvas's colour in a cell; by default low on the left, clear of labels and lines. */
  async colour(row, col, [across, down] = [0.2, 0.8]) {
    const { x, y, cell } = await this.layout();
    return this.canvas.evaluate(
      (canvas, [left, top]) => {
        const density = canvas.width / canvas.clientWidth;
        const { data } = canvas.getContext("2d").getImageData(left * density, top * density, 1, 1);
        return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      },
      [x + (col + across) * cell, y + (row + down) * cell],
    );
  }
}

export const colours = {
  path: "#e8590c",
  wall: "#2b3547",
  open: "#e9edf2",
  goal: "#c2410c",
  ink: "#18202f",
  counted: "#6741d9",
};

export function channels(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
  return { red, green, blue };
}

/** The pairs of a figure's parts that cover one another. */
export function overlapsIn(figure) {
  return figure.evaluate(({ shadowRoot }) => {
    const parts = [...shadowRoot.querySelectorAll(".heading, .caption > *, canvas, .line, .bar")];
    const covers = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    return parts.flatMap((one, at) =>
      parts
        .slice(at + 1)
        .filter((other) => covers(one.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => [one, other].map((part) => part.className || part.localName)),
    );
  });
}

import { button, clipboard, download, expect, paste, test } from "./fixtures.js";

const pick = async (page, buffer) => {
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file").click(),
  ]);
  await picker.setFiles({ name: "grid.txt", mimeType: "text/plain", buffer });
};

test("the text and the board stay in step", async ({ page, open }) => {
  const board = await open("p=boj-2206&g=000/000");
  await board.click(0, 1);
  await expect(page.locator("#input")).toHaveValue("2 3\n010\n000");
  await page.locator("#input").fill("grid = [[0,1],[1,1],[1,0]]");
  await board.holds("01/11/10");
  await board.answers("-1");
  await expect(page.locator("#input")).toHaveValue("grid = [[0,1],[1,1],[1,0]]");
});

test("text that one problem cannot read is read by the next", async ({ page, open }) => {
  const board = await open();
  await paste(page, "[[1,0,2,0,1],[0,0,0,0,0],[0,0,1,0,0]]");
  await expect(page.locator("#input-notes .error")).toBeVisible();
  await button(page, "Best house").click();
  await board.answers("7");
});

test("a paste anywhere, a dropped file and a picked file all open", async ({
  page,
  open,
  site,
}) => {
  const board = await open();
  await paste(page, "예제 입력 1\r\n2 2\r\n01\r\n00\r\n");
  await board.holds("01/00");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["\ufeff000\n110"], "grid.txt"));
    return data;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await board.holds("000/110");

  await pick(page, Buffer.from("type octile\nheight 2\nwidth 3\nmap\n@..\n.T.\n"));
  await board.holds("100/010");

  await paste(page, `${site}#p=boj-16946&g=101/010/101`);
  await board.answers("303\n050\n303");
});

test("a UTF-16 file and a huge header are refused, each with its reason", async ({
  page,
  open,
}) => {
  await open();
  await pick(page, Buffer.from("\ufeff2 2\r\n01\r\n00\r\n", "utf16le"));
  await expect(page.locator("#input-notes")).toContainText("UTF-8");
  await paste(page, "100000 100000\n00\n00");
  await expect(page.locator("#input-notes")).toContainText("4096");
});

test("a budget is kept, and said to be, when a paste gives none", async ({ page, open }) => {
  const board = await open("p=boj-14442&g=0110&breaks=2");
  await paste(page, "01110");
  await board.answers("-1");
  await expect(page.locator("#input-notes")).toContainText("stays at 2");
  await page.getByLabel("Walls it may break").fill("3");
  await page.keyboard.press("Enter");
  await board.answers("5");
  await expect(page.locator("#input")).toHaveValue("1 5 3\n01110");
});

test("the grid is copied or saved in each layout, and the output is copied", async ({
  page,
  open,
}) => {
  await open("p=boj-16946&g=01/10");
  await button(page, "Copy or save").click();
  expect(String(await download(page, "Save")).trim()).toBe("2 2\n01\n10");
  for (const [layout, text] of [
    ["JSON", /^\[\s*\[0,\s?1\]/],
    ["C++", /vector</],
    ["Python", /^grid = \[/],
  ]) {
    await page.getByLabel("Layout").selectOption({ label: layout });
    await button(page, "Copy").click();
    await expect.poll(() => clipboard(page)).toMatch(text);
  }
  await button(page, "Copy output").click();
  await expect.poll(() => clipboard(page)).toBe("03\n30");
});

test("a grid pasted into the box replaces the old one, unless the user is editing it", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-2206&g=000/000");
  const box = page.locator("#input");
  await box.click();
  await paste(page, "2 2\n01\n00\n");
  await board.holds("01/00");
  await paste(page, "[[0,0],[1,0]]");
  await board.holds("00/10");

  await box.fill("00\n10");
  await page.keyboard.press("Enter");
  await paste(page, "11\n01");
  await board.holds("00/10/11/01");
});

test("a budget pasted after a grid joins it", async ({ page, open }) => {
  const board = await open("p=leetcode-1293");
  await page.locator("#input").click();
  await paste(page, "[[0,1,1],[1,1,0]]\n");
  await board.holds("011/110");
  await paste(page, "1");
  await board.answers("-1");
  await expect(page.locator("#input")).toHaveValue("[[0,1,1],[1,1,0]]\n1");
});

test("a link pasted into the box opens as a link, with its own problem", async ({ page, open }) => {
  const board = await open("p=boj-2178");
  await page.locator("#input").click();
  await paste(page, "user.github.io/gridwave/#p=boj-2206&g=00110/10010");
  await board.answers("6");
  await expect(page.locator("#input")).toHaveValue("2 5\n00110\n10010");
});

test("a text that the worker failed to write comes at the next visit to the box", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[0]?.value !== "write" || window.mended)
        return postMessage.call(this, message, ...rest);
      window.refused = true;
      throw new Error("refused");
    };
  });
  await open("p=boj-2206&g=01/10");
  await page.waitForFunction(() => window.refused);
  const box = page.locator("#input");
  await expect(box).toHaveValue("");
  await page.evaluate(() => {
    window.mended = true;
  });
  await box.focus();
  await expect(box).toHaveValue("2 2\n01\n10");
});

test("the box's whole text, pasted back, replaces what is there", async ({ page, open }) => {
  const board = await open("p=boj-2206&g=000/000");
  const box = page.locator("#input");
  await expect(box).toHaveValue("2 3\n000\n000");
  await box.focus();
  for (const key of ["a", "c"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await board.click(0, 1);
  await expect(box).toHaveValue("2 3\n010\n000");
  await box.click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box).toHaveValue("2 3\n000\n000");
  await board.holds("000/000");
});

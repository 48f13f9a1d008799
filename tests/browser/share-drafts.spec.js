import { Board } from "./board.js";
import { button, expect, test } from "./fixtures.js";

test("the share dialog keeps the author's work through a stray click and a reload", async ({
  page,
  open,
}) => {
  const playground = await open("p=boj-2206&g=00110/10010");
  const figure = new Board(page, page.locator("dialog grid-wave"));
  const box = page.getByLabel("Text to copy");
  const share = () => button(page, "Share or embed").click();
  await share();
  await page.getByRole("radio", { name: "My own blog" }).check();
  await figure.answers("6");
  await figure.click(1, 1);
  await figure.holds("00110/11010");
  await page.getByLabel("Add links for my text").check();
  await page.getByLabel("Repeat").check();
  await button(page, "Ring cells…").click();
  await figure.click(1, 3);
  await page.getByLabel("A caption of your own").fill("Mine");
  await figure.canvas.press("[");
  await figure.canvas.press(".");
  await expect(box).toHaveValue(/id=.*11010.*step="1".*marks="1,3".*Mine.*loop/s);
  const snippet = await box.inputValue();

  for (const leave of [() => page.mouse.click(2, 2), () => page.reload()]) {
    await leave();
    await playground.holds("00110/10010");
    await share();
    await figure.holds("00110/11010");
    await expect(figure.element.getByRole("slider")).toHaveValue("1");
    await expect(box).toHaveValue(snippet);
  }

  await page.getByLabel("Exercise").selectOption("answer");
  await page.keyboard.press("Escape");
  await share();
  await expect(box).toHaveValue(/11010.*Mine.*quiz="answer"/s);
  await page.getByLabel("Exercise").selectOption({ index: 0 });
  await expect(box).toHaveValue(snippet);
  await button(page, "Reset").click();
  await expect(box).toHaveValue(/10010.*marks="1,3".*Mine/s);
});

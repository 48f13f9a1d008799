import { Board } from "./board.js";
import { button, expect, phone, share, snippet, test } from "./fixtures.js";
import { byEachDevice } from "./hands.js";

test("the gallery opens a mistake side by side, and playback stops where they part", async ({
  page,
  open,
}) => {
  const board = await open();
  const example = await board.output();
  await button(page, "Classic mistakes").click();
  await button(page, "One visited flag per cell").click();
  await expect(page.locator(".caption b")).toHaveText([/^\d+$/, /^(-1|\d+)$/]);
  const [right, wrong] = await page.locator(".caption b").allTextContents();
  expect(wrong).not.toBe(right);
  await expect(page.locator(".moral")).toContainText("only the right search queues (1, 1)");
  const parting = await page.locator(".scrubber").inputValue();

  await button(page, "First step").click();
  await expect(page.locator(".moral")).toContainText("does no harm");
  await button(page, "Play").click();
  await expect(page.locator(".moral")).toContainText("They part here");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.locator(".scrubber")).toHaveValue(parting);

  await share(page);
  await expect(snippet(page)).toHaveValue(/mistake=flat-visited/);
  await page.keyboard.press("Escape");
  await button(page, "Back to the answer").click();
  await expect(page.locator("canvas")).toHaveCount(1);
  await button(page, "Undo").click();
  await board.answers(example);
});

test("the mistakes' words are downloaded when asked for, and again if that fails", async ({
  page,
  open,
}) => {
  await page.route("**/*_mistakes_ts-*.js", (route) => route.abort());
  await open();
  await button(page, "Classic mistakes").click();
  await expect(page.locator(".notice")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await button(page, "Classic mistakes").click();
  await expect(button(page, "One visited flag per cell")).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a stroke on a mistake's board keeps both boards, and runs both again", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-2206&g=00110/10010&mistake=flat-visited");
  await expect(page.locator(".caption b")).toHaveText(["6", "-1"]);
  await board.drag([0, 2], [0, 3]);
  await board.holds("00000/10010");
  await expect(page.locator(".caption b")).toHaveText(["6", "6"]);
});

test("a program's output is marked where it differs, and matched to mistakes", async ({
  page,
  open,
}) => {
  const board = await open("p=boj-16946&g=000/010/000");
  await button(page, "My program says something else…").click();
  const [output, findings] = [page.locator("#own-output"), page.locator(".findings")];
  await output.fill("000\n030\n000\n");
  await expect(findings).toContainText(/1 cell differs.*a hint/s);
  expect(await board.colour(1, 1, [0.5, 0.03])).toBe("#d6204b");
  await findings.getByRole("button", { name: /twice/ }).click();
  await expect(page.locator(".caption b")).toHaveText(["000 / 090 / 000", "000 / 030 / 000"]);

  await output.fill("777\n777\n777");
  await expect(findings).toContainText("none of the classic mistakes");
  await output.fill("000\n090\n000");
  await expect(findings).toContainText("That is right");
});

test("a typed output stays with its own problem", async ({ page, open }) => {
  await open("p=boj-2206");
  await button(page, "My program says something else…").click();
  await page.locator("#own-output").fill("99");
  await expect(page.locator(".findings")).toContainText("That is wrong");
  await open("p=boj-16946");
  await expect(page.locator("#own-output")).toHaveValue("");
  await expect(page.locator(".findings")).toHaveText("");
  await open("p=boj-2206");
  await expect(page.locator("#own-output")).toHaveValue("99");
});

test("a mistake's line is in the language of the listing", async ({ page, open }) => {
  await open("p=boj-2206&mistake=right-and-down-only&g=010/010/000");
  const line = page.locator(".code .correction .wrong pre");
  await expect(line).toContainText("int dr[]");
  await button(page, "Python").click();
  await expect(line).not.toContainText("int dr[]");
});

test("a mistake's boards stand as makes their cells largest", async ({ page, open }) => {
  const board = await open("p=boj-2206&mistake=flat-visited");
  async function areLevel() {
    const [one, other] = await board.element.locator("canvas").all();
    return other && (await one.boundingBox()).y === (await other.boundingBox()).y;
  }
  await page.setViewportSize({ width: 2200, height: 700 });
  await expect.poll(areLevel).toBe(true);
  await page.setViewportSize({ width: 1200, height: 1100 });
  await expect.poll(areLevel).toBe(false);
});

byEachDevice(({ press }) => {
  test("a match opens in the order that printed it, and its board has its own arithmetic", async ({
    page,
    open,
    hasTouch,
  }) => {
    await open("p=boj-2206&g=010/001/110");
    await press(button(page, "My program says something else…"));
    await page.locator("#own-output").fill("-1");
    await press(page.locator(".findings").getByRole("button", { name: /One visited flag/ }));
    await expect(page.locator(".caption b")).toHaveText(["5", "-1"]);
    await expect(page.locator(".moral")).toContainText("Both try neighbours in the order");

    await press(button(page, "Last step"));
    await press(button(page, "Inspect"));
    const wrong = page.getByRole("application", { name: /^Wrong/ });
    const board = Object.assign(new Board(page), { canvas: wrong });
    if (hasTouch) await board.tap(2, 2);
    else await board.hover(2, 2);
    const line = page.locator(".arithmetic [role=status]");
    await expect(line).toHaveText(/^Wrong · \(2,\s2\): never reached/);
    await wrong.press("Home");
    await expect(line).toHaveText(/^Wrong · .*\(2,\s0\)/);
  });
});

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

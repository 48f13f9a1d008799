import { button, expect, test } from "./fixtures.js";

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

  await button(page, "Share or embed").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/mistake=flat-visited/);
  await page.keyboard.press("Escape");
  await button(page, "Back to the answer").click();
  await expect(page.locator("canvas")).toHaveCount(1);
  await button(page, "Undo").click();
  await board.answers(example);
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

test("a mistake that is too slow shows both counts of visits", async ({ page, open }) => {
  await open("p=boj-16946");
  await button(page, "Classic mistakes").click();
  await button(page, "One search for each wall").click();
  await expect(page.locator(".caption b")).toHaveText([/visits/, /visits/]);
  const [right, wrong] = (await page.locator(".caption b").allTextContents()).map((text) =>
    Number(text.replace(/\D/g, "")),
  );
  expect(wrong).toBeGreaterThan(right);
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

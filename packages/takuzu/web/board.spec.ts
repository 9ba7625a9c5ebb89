import type { Locator } from "@playwright/test";

import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { arrows, cell, expectSolved, keys, lay, message, placesIn, tabIn } from "#e2e/input";

test("Takuzu is finished by keyboard alone", async ({ page }) => {
  const element = await embed(page, 'game="takuzu" variant="6x6" level="easy" code="A7K3Q"');
  const moves = await solutionOf(element);
  await tabIn(page);
  let at = [1, 1];
  for (const move of moves) {
    const digit = move.endsWith("0") ? "Enter" : "1";
    await keys(page, ...arrows(at, (at = placesIn(move)[0]!)), digit);
  }
  await expectSolved(page);
});

test("a 0 on the way to a 1 is no fault, and a 0 that stays is", async ({ page }) => {
  await page.clock.pauseAt("2100-01-01T12:00:00Z");
  await lay(page, "takuzu", { givens: ["00..", "1100", "0101", "1010"] });
  const faults = page.locator("[data-fault]");
  await cell(page, "r1c3").dblclick();
  await cell(page, "r1c4").click();
  await page.clock.runFor(500);
  expect([await faults.count(), await message(page).isVisible()]).toEqual([0, false]);
  await page.clock.runFor(500);
  await expect(cell(page, "r1c4")).toHaveAccessibleName(/0, breaks a rule/);
  await expect(message(page)).toContainText("Not solved yet");
  await cell(page, "r1c4").click();
  await expectSolved(page);
});

playsOnPhone(
  "takuzu",
  'variant="6x6" theme="dark"',
  /^6 rows and 6 columns, with \d+ empty cells\. Row 1: /,
);

test("signs stand between their cells, and the cells' labels tell of them", async ({ page }) => {
  const signs = [
    [1, 2, "="],
    [4, 8, "x"],
  ];
  await lay(page, "takuzu", { givens: ["1...", "....", "....", "...0"], signs });
  const cells = page.getByRole("gridcell");
  const centre = async (one: Locator): Promise<[number, number]> => {
    const { x, y, width, height } = (await one.boundingBox())!;
    return [x + width / 2, y + height / 2];
  };
  for (const [kind, first, second, words] of [
    ["equal", 1, 2, /equal to the cell on the right/],
    ["differ", 4, 8, /different from the cell below/],
  ] as const) {
    const [one, other] = [await centre(cells.nth(first)), await centre(cells.nth(second))];
    const [x, y] = await centre(page.locator(`.sign.${kind}`));
    expect(Math.hypot(x - (one[0] + other[0]) / 2, y - (one[1] + other[1]) / 2)).toBeLessThan(2);
    await expect(cells.nth(first)).toHaveAccessibleName(words);
  }
});

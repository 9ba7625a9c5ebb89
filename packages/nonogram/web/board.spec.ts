import { playsOnPhone } from "#e2e/access";
import { embed, expect, test } from "#e2e/fixtures";
import {
  PHONE,
  cell,
  expectDrawn,
  expectSolved,
  fingerDrag,
  fingerScroll,
  keys,
  lay,
  tool,
} from "#e2e/input";
import { lightsItsClue } from "#e2e/lessons";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a nonogram is painted in straight strokes", async ({ page }) => {
    await lay(page, "nonogram", { rows: [[4], [1], [1, 1]], columns: [[3], [1], [1], [1, 1]] });
    await fingerDrag(page, cell(page, "r1c1"), cell(page, "r2c4"));
    await expectDrawn(page, ["1111", "....", "...."]);
    await expect(page.locator(".beside .clue[data-met]")).toHaveText(["4"]);
    await tool(page, "Cross").tap();
    await fingerDrag(page, cell(page, "r3c2"), cell(page, "r1c2"));
    await expectDrawn(page, ["1111", ".0..", ".0.."]);
    await tool(page, "Fill").tap();
    await cell(page, "r2c1").tap();
    await keys(page, "Shift+ArrowDown");
    await cell(page, "r3c4").tap();
    await expectSolved(page);
  });

  test("a stroke stops at the cells in sight, and a won picture shows whole", async ({ page }) => {
    const size = 30;
    const clues = Array.from({ length: size }, (_, line) => (line === 15 ? [size] : [1]));
    await lay(page, "nonogram", { rows: clues, columns: clues });
    const scrollTo = (left: number, top: number) =>
      page.locator(".scroller").evaluate((box, to) => box.scrollTo(to), { left, top });
    const filled = () =>
      page
        .locator('[data-mark="1"]')
        .evaluateAll((all) => all.map((one) => one.getAttribute("data-cell")).join(" "));
    // Twelve rows and twelve columns have passed under the clues.
    await scrollTo(360, 360);
    await fingerDrag(page, cell(page, "r16c15"), page.locator(".beside .clue").nth(15));
    await fingerDrag(page, cell(page, "r15c16"), page.locator(".above .clue").nth(15));
    expect(await filled()).toBe("r13c16 r14c16 r15c16 r16c13 r16c14 r16c15");
    await tool(page, "Undo").tap();
    await tool(page, "Undo").tap();

    await cell(page, "r16c1").focus();
    await keys(page, "f", ...Array<string>(size - 1).fill("Shift+ArrowRight"));
    await cell(page, "r1c16").focus();
    await keys(page, "f", ...Array<string>(size - 1).fill("Shift+ArrowDown"));
    await expectSolved(page);
    await expect(tool(page, "Zoom")).toHaveAttribute("aria-pressed", "false");
    for (const corner of ["r1c1", "r30c30"]) {
      await expect(cell(page, corner)).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("a 30x30 nonogram pans with its clues in sight", async ({ page }) => {
    await embed(page, 'game="nonogram" variant="30x30" level="expert" code="A7K3Q"');
    expect((await cell(page, "r1c1").boundingBox())!.width).toBeGreaterThanOrEqual(28);
    await tool(page, "Pan").tap();
    await fingerScroll(page, cell(page, "r2c6"), cell(page, "r2c1"));
    await expect(cell(page, "r2c1")).not.toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-mark]")).toHaveCount(0);
    await cell(page, "r1c1").focus();
    await keys(page, "End", "PageDown", "f");
    await expect(cell(page, "r30c30")).toHaveAccessibleName(/column 30, filled, row clue \d/);
    for (const clue of await page.locator(".clue:last-child").all()) {
      await expect(clue).toBeInViewport({ ratio: 0.9 });
    }
    await tool(page, "Zoom").tap();
    for (const corner of ["r1c1", "r30c30"]) {
      await expect(cell(page, corner)).toBeInViewport({ ratio: 0.9 });
    }
  });
});

playsOnPhone(
  "nonogram",
  'variant="5x5" level="easy" theme="light"',
  /Column 5: clue \d.*, filled \w+\.$/,
);

lightsItsClue("nonogram", ".clue[data-hint] [data-block]", /The (\d+) lies within/);

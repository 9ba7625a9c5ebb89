import type { Page } from "@playwright/test";

import { expect, test } from "#e2e/fixtures";
import { PHONE, cell, expectSolved, fingerDrag, keys, lay, message, mouseDrag } from "#e2e/input";
import { ask, sentence, toMove } from "#e2e/lessons";

/** Its solution has doubles along the top and the right, and a single on the left. */
const HOOK = { islands: ["3.4", "...", "1.2"] };
const RING = { islands: ["2.2", "...", "2.2"] };
const PLUS = { islands: [".1.", "1.1", ".1."] };

const bridges = (page: Page, span: string) => page.locator(`[data-span="${span}"] .bridge`);

test("Hashi takes drags, clicks and crosses from a mouse", async ({ page }) => {
  await lay(page, "hashi", HOOK);
  for (const count of [1, 2, 0, 1]) {
    await mouseDrag(page, cell(page, "r1c3"), cell(page, "r1c1"));
    await expect(bridges(page, "r1c1.right")).toHaveCount(count);
  }
  await cell(page, "r3c2").click({ button: "right" });
  await expect(cell(page, "r3c1")).toHaveAccessibleName(
    "Row 3, column 1, island 1, needs 1, up to the 3: no bridge, right to the 2: crossed out",
  );
  await ask(page);
  await page.keyboard.press("h");
  await expect(sentence(page)).toContainText("The 3 at r1c1 needs 2 more.");
  await page.keyboard.press("Escape");
  for (const name of ["r1c2", "r2c3", "r3c3", "r1c3"]) await cell(page, name).click();
  await mouseDrag(page, cell(page, "r3c1"), cell(page, "r2c1"));
  await expectSolved(page);
});

test("Hashi keeps what lessons teach, and is finished by keys", async ({ page }) => {
  await lay(page, "hashi", RING);
  await cell(page, "r1c1").focus();
  for (const kept of [page.locator(".single"), bridges(page, "r1c1.bottom")]) {
    await ask(page);
    await toMove(page);
    await keys(page, "h", "Escape");
    await expect(kept).toHaveCount(1);
  }
  await cell(page, "r1c1").focus();
  await keys(page, "x", "ArrowRight");
  await expect(page.locator(".cross")).toHaveCount(1);
  await keys(page, "Shift+ArrowRight", "ArrowDown", "Enter", "ArrowRight");
  await keys(page, "ArrowRight", "Shift+ArrowUp");
  await expectSolved(page);
});

test.describe(() => {
  test.use(PHONE);

  test("Hashi draws by finger, and not across a bridge", async ({ page }) => {
    await lay(page, "hashi", PLUS);
    await fingerDrag(page, cell(page, "r1c2"), cell(page, "r3c2"));
    await expect(bridges(page, "r1c2.bottom")).toHaveCount(1);
    await fingerDrag(page, cell(page, "r2c1"), cell(page, "r2c3"));
    await expect(message(page)).toContainText("Bridges cannot cross");
    await expect(bridges(page, "r2c1.right")).toHaveCount(0);
  });
});

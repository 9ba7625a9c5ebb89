/** Where the focus and the keys go, and what pauses a game. */

import type { SeedPuzzle } from "../src/element/index.js";
import { expect, ready, test, visit } from "./fixtures.js";
import { cell, counter, keys, tool } from "./input.js";

test("no click in the element or on the bare page pauses, and keys still reach the board", async ({
  page,
}) => {
  await visit(
    page,
    '<div tabindex="-1"><h1>Page</h1><seed-puzzle game="kakuro" code="A7K3Q"></seed-puzzle></div>' +
      '<input aria-label="Outside">',
  );
  const element = await ready(page.locator("seed-puzzle"));
  const [cover, cursor] = [element.locator(".cover"), element.locator("[data-cursor]")];
  await cursor.press("1");
  // Safari gives a button no focus at a click: the focus goes to the nearest part that takes it.
  await element.evaluate(({ shadowRoot }) => {
    const asSafari = (event: Event): void => {
      const pressed = (event.target as Element).closest("button");
      if (!pressed || event.defaultPrevented) return;
      event.preventDefault();
      (
        pressed.parentElement!.closest<HTMLElement>("[tabindex]") ?? document.querySelector("div")!
      ).focus();
    };
    shadowRoot!.addEventListener("mousedown", asSafari);
  });
  for (const [index, part] of [
    cell(page, "r1c1"),
    element.locator("[part=title]"),
    element.getByRole("timer"),
    element.locator(".pad button").first(),
  ].entries()) {
    await part.click();
    await expect(cover).toBeHidden();
    await keys(page, String(index + 2));
    await expect(cursor).toBeFocused();
    await expect(cursor.locator(".digit")).toHaveText(String(index + 2));
  }
  await element.click({ position: { x: 2, y: 2 } });
  await page.locator("h1").click();
  await expect(cover).toBeHidden();
  await page.getByLabel("Outside").click();
  await expect(cover).toBeVisible();
  await tool(page, "Resume").click();
  await expect(cursor).toBeFocused();

  // The same within a page's own shadow root, through a slot.
  await element.evaluate(async (node: SeedPuzzle) => {
    const holder = document.createElement("section");
    holder.attachShadow({ mode: "open" }).innerHTML = '<p tabindex="-1"><slot></slot></p>';
    node.replaceWith(holder);
    holder.append(node);
    await node.ready;
    node.resume();
    holder.shadowRoot!.querySelector("p")!.focus();
  });
  await expect(cover).toBeHidden();
});

test("an embedded board leaves the arrows to its page until it has the focus", async ({ page }) => {
  await visit(page, `<seed-puzzle game="sliding" code="A7K3Q"></seed-puzzle>${"<br>".repeat(60)}`);
  await ready(page.locator("seed-puzzle"));
  await keys(page, "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(counter(page, "Moves")).toHaveText("0");
});

/** Brings an element to a lesson worth testing, and walks through lessons as a player does. */

import type { Locator, Page } from "@playwright/test";

import type { SeedPuzzle } from "../src/element/index.js";
import type * as Library from "../src/index.js";
import { LIBRARY, embed, expect, ready, test } from "./fixtures.js";
import { message, tool } from "./input.js";

export const SMALL_PHONE = { width: 390, height: 720 };
export const WINDOW = { width: 1280, height: 800 };

export const heading = (page: Page): Locator => message(page).locator("strong");
export const sentence = (page: Page): Locator => message(page).locator("p");

/**
 * Follows at most `most` lessons in the library, and has the element take over just before the one
 * with the longest frame among those that match `wanted` (as JSON). Returns that lesson.
 */
export async function seek(element: Locator, most: number, wanted = /./): Promise<Library.Lesson> {
  const lesson = await element.evaluate(
    async (node: SeedPuzzle, [url, most, wanted]) => {
      const { Attempt, load } = (await import(url)) as typeof Library;
      const game: Library.Game = await load(node.puzzle!.game);
      const attempt = new Attempt(game, game.replay(node.puzzle!.id!));
      let best: { length: number; save: string; lesson: Library.Lesson } | undefined;
      for (let count = 0; count < most && !attempt.finished; count++) {
        const [save, lesson] = [attempt.save(), attempt.coach()];
        const length = Math.max(...lesson.frames.map(({ text }) => text.length));
        if (wanted.test(JSON.stringify(lesson)) && length > (best?.length ?? 0)) {
          best = { length, save, lesson };
        }
        attempt.accept(lesson);
      }
      if (!best) throw new Error(`no lesson matches ${String(wanted)}`);
      localStorage.setItem(`seedpuzzles/attempt/${node.puzzle!.id!}`, best.save);
      return best.lesson;
    },
    [LIBRARY, most, wanted] as const,
  );
  await element.page().reload();
  await (
    await ready(element)
  ).evaluate((node: SeedPuzzle) => {
    node.resume();
    node.focus();
  });
  return lesson;
}

/** Asks for a lesson by key, and waits for its nudge. */
export async function ask(page: Page): Promise<void> {
  await page.keyboard.press("h");
  await expect(heading(page)).toHaveText("Where to look");
}

/** Goes on by key from a lesson's nudge to its move. */
export async function toMove(page: Page): Promise<void> {
  await expect(heading(page)).toHaveText("Where to look");
  while ((await heading(page).textContent()) !== "The move") await page.keyboard.press("h");
}

/** The same, by the panel's button. */
export async function clickToMove(page: Page): Promise<void> {
  await expect(heading(page)).toHaveText("Where to look");
  while ((await heading(page).textContent()) !== "The move") await tool(page, "Next").click();
}

/**
 * Tests that the first frame whose sentence matches `says` lights, as the elements `lit`, just the
 * numbers that `says` captures there.
 */
export function lightsItsClue(game: string, lit: string, says: RegExp): void {
  test(`${game} lights the clue that a lesson names`, async ({ page }) => {
    const element = await embed(page, `game="${game}" code="A7K3Q"`);
    const { frames } = await seek(element, 20, says);
    const index = frames.findIndex(({ text }) => says.test(text));
    await ask(page);
    for (let turns = 0; turns <= index; turns++) await page.keyboard.press("h");
    const named = frames[index]!.text.matchAll(new RegExp(says, "g"));
    await expect(page.locator(lit)).toHaveText(Array.from(named, (match) => match[1]!));
    await page.keyboard.press("Escape");
    await expect(page.locator(lit)).toHaveCount(0);
  });
}

/**
 * What a player could not see whole: of the marked cells and clues, the panel, the tools and the
 * pad, those that leave the window, lie under something else, or are cut short.
 */
export function outOfSight(element: Locator): Promise<string[]> {
  return element.evaluate(({ shadowRoot }) => {
    const parts = "[data-hint], [data-hinted], .pad button, .tools, .message, .message > *";
    const panel = shadowRoot!.querySelector(".message")!;
    const overlap = (a: DOMRect, b: DOMRect): boolean =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const hidden = (part: Element): boolean => {
      const box = part.getBoundingClientRect();
      if (box.top < -1 || box.left < -1) return true;
      if (box.bottom > innerHeight + 1 || box.right > innerWidth + 1) return true;
      if (panel.contains(part)) return part.scrollHeight > part.clientHeight + 1;
      const top = shadowRoot!.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      // A cell that has scrolled out of its board has something else at its middle.
      return part.matches(".cell") && !part.contains(top);
    };
    const covered = (part: Element): boolean =>
      overlap(part.getBoundingClientRect(), panel.getBoundingClientRect());
    return [
      ...[...shadowRoot!.querySelectorAll(parts)].filter(hidden),
      ...[...shadowRoot!.querySelectorAll(".board, .tools")].filter(covered),
    ].map((part) => part.getAttribute("data-cell") ?? part.outerHTML.slice(0, 60));
  });
}

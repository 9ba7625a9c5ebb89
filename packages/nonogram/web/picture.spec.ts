import { embed, expect, takeOverWin, test } from "#e2e/fixtures";
import { expectSolved, giveUp, message, tool } from "#e2e/input";

test("an emoji is named once it is solved or shown, and not before", async ({ page }) => {
  const element = await embed(page, 'game="nonogram" variant="emoji" level="easy" code="A7K3Q"');
  await giveUp(element);
  await expect(message(page)).toContainText("You gave up.");
  expect(await element.ariaSnapshot()).not.toContain("blood");
  await tool(page, "Show the solution").click();
  await expect(message(page)).toContainText("The picture: drop of blood.");
  await takeOverWin(element);
  await expectSolved(page);
  await expect(message(page)).toContainText("The picture: drop of blood.");
});

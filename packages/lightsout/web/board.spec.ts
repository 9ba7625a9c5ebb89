import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { counter, expectSolved, lay, message, tool } from "#e2e/input";
import { clickToMove } from "#e2e/lessons";

test("Lights Out is finished by its highlighted hints", async ({ page }) => {
  const element = await embed(page, 'game="lightsout" level="easy" code="A7K3Q"');
  const par = (await solutionOf(element)).length;
  for (let press = 0; press < par; press += 1) {
    await tool(page, "Hint").click();
    await clickToMove(page);
    await page.getByRole("gridcell", { name: "hinted" }).click();
  }
  await expectSolved(page);
  await expect(counter(page, "Presses")).toHaveText(String(par));
  await expect(counter(page, "Par")).toHaveText(String(par));

  await lay(page, "lightsout", { lights: ["10000", "00000", "00000", "00000", "00000"] });
  await tool(page, "Hint").click();
  await expect(message(page)).toContainText("cannot be put out");
  await expect(counter(page, "Par")).toBeHidden();
});

playsOnPhone("lightsout", 'theme="high-contrast"', /^\d+ lights on\. Row 1: /);

import { playsOnPhone } from "#e2e/access";
import { embed, expect, solutionOf, test } from "#e2e/fixtures";
import { cell, counter, drawn, expectSolved, lay, message, tool } from "#e2e/input";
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

test("a win is followed by the shortest solution, and then by the player's board", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await lay(page, "lightsout", { lights: ["110", "101", "011"] });
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const name of ["r2c2", "r2c2", "r1c1", "r3c3"]) await cell(page, name).press("Enter");
  await expectSolved(page);
  const seen = new Set<string>();
  await expect(async () => {
    await page.clock.runFor(450);
    seen.add(`${(await drawn(page)).join("/")} ${await counter(page, "Presses").innerText()}`);
    expect([...seen].at(-1)).toBe("000/000/000 2");
  }).toPass({ intervals: [0] });
  expect([...seen]).toEqual(["000/000/000 4", "110/101/011 0", "000/001/011 1", "000/000/000 2"]);
  await page.clock.runFor(1500);
  await expect(counter(page, "Presses")).toHaveText("4");
});

playsOnPhone("lightsout", 'theme="high-contrast"', /^\d+ lights on\. Row 1: /);

import { playsOnPhone } from "#e2e/access";
import { embed, solutionOf, test } from "#e2e/fixtures";
import { arrows, expectSolved, keys, placesIn, tabIn } from "#e2e/input";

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

playsOnPhone(
  "takuzu",
  'variant="6x6" theme="dark"',
  /^6 rows and 6 columns, with \d+ empty cells\. Row 1: /,
);

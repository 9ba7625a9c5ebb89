import { CHOSEN } from "../../scripts/chosen.js";
import type * as Library from "../../src/index.js";
import { golden, goldenRow } from "../../test/golden.js";
import { LIBRARY, expect, test, visit } from "../fixtures.js";

// Vitest makes every row in Node, which has the same V8. This shows that each engine runs in a page.
test("each game's golden puzzles have Python's board, grade and first hint", async ({ page }) => {
  await visit(page, "");
  const compute = await page.evaluateHandle<typeof goldenRow>(`(${goldenRow.toString()})`);
  for (const name of CHOSEN) {
    const rows = golden(name).filter((_, index) => index % 7 === 0);
    const found = await compute.evaluate(
      async (row, [url, name, ids]) => {
        const game = await ((await import(url)) as typeof Library).load(name);
        const aside = await game.background.replay(ids[0]!);
        return { rows: ids.map((id) => row(game, id)), aside: aside.board() };
      },
      [LIBRARY, name, rows.map((row) => row.id)] as const,
    );
    expect(found).toEqual({ rows, aside: rows[0]!.board });
  }
});

/** Rewriting the characters of an answer, for a game whose answers may repeat its clues. */

/** Text among some rows, with each cell's character replaced. Cells count in reading order. */
export function eachSign(
  rows: readonly unknown[],
  plain: (sign: string, cell: number) => string,
): unknown[] {
  let cell = 0;
  const replaced = (sign: string) => plain(sign, cell++);
  return rows.map((row) => (typeof row === "string" ? row.replace(/\S/gu, replaced) : row));
}

import { finishesByKeyboard, passesAxeInEveryTheme, tellsClues } from "#e2e/digits";
import { lightsItsClue } from "#e2e/lessons";

finishesByKeyboard("killer", "6x6");
passesAxeInEveryTheme("killer", "6x6");
lightsItsClue("killer", ".sum[data-hint]", /The (\d+) cage at/);
tellsClues(
  "killer",
  "r1c1",
  "Row 1, column 1, empty, cage of 11 in 2 cells: r1c1, r1c2",
  "Cage of 22: r1c3, r2c3, r3c3, r4c3.",
);

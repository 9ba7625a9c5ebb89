import { finishesByKeyboard, passesAxeInEveryTheme, tellsClues } from "#e2e/digits";
import { lightsItsClue } from "#e2e/lessons";

finishesByKeyboard("kakuro", "6x6");
passesAxeInEveryTheme("kakuro", "6x6");
lightsItsClue("kakuro", ".across[data-hint]", /the (\d+) across/);
tellsClues(
  "kakuro",
  "r2c3",
  "Row 2, column 3, empty, 27 down in 4 cells, 16 across in 2 cells",
  "From r2c3, 16 across in 2 cells.",
);

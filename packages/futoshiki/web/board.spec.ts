import {
  finishesByKeyboard,
  finishesByPointer,
  passesAxeInEveryTheme,
  tellsClues,
} from "#e2e/digits";

finishesByKeyboard("futoshiki", "4x4");
passesAxeInEveryTheme("futoshiki", "4x4");
finishesByPointer("futoshiki", "4x4", "touch");
tellsClues(
  "futoshiki",
  "r1c4",
  "Row 1, column 4, empty, less than the cell on the right, less than the cell below",
  "Row 1, column 4 is less than the cell on the right.",
);

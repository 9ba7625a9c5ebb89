import {
  finishesByKeyboard,
  finishesByPointer,
  passesAxeInEveryTheme,
  tellsClues,
} from "#e2e/digits";
import { lightsItsClue } from "#e2e/lessons";

finishesByKeyboard("skyscrapers", "4x4");
passesAxeInEveryTheme("skyscrapers", "4x4");
finishesByPointer("skyscrapers", "4x4", "touch");
lightsItsClue("skyscrapers", ".seen [data-hint]", /to show (\d) from the \w+,/);
tellsClues(
  "skyscrapers",
  "r1c1",
  "Row 1, column 1, empty, 1 seen from the top, 4 seen from the bottom, 1 seen from the left",
  "From the right: none, 1, 3, none, 2.",
);

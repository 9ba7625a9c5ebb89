import type { Listing } from "#site/emblems";
import { card } from "../emblem.js";

export default {
  order: 150,
  emblem: () => [
    ...card(1, 1, "A♦", "red", 18),
    ...card(21, 1, "", "", 18),
    ...card(41, 1, "2♣", "", 18),
    ...card(1, 33, "9♠", "", 18),
    ...card(21, 33, "J♥", "red", 18),
    ...card(41, 33, "5♣", "", 18),
  ],
} satisfies Listing;

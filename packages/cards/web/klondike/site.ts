import type { Listing } from "#site/emblems";
import { card } from "../emblem.js";

export default {
  order: 140,
  emblem: () => [...card(1, 2, ""), ...card(17, 8, "K♠"), ...card(33, 22, "Q♥", "red")],
} satisfies Listing;

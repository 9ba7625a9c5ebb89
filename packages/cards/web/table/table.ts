/** Draws piles of cards, labels them, and keeps one tab stop among them. */

import { counted, html, icon, set, vary } from "#element/dom";
import { glide } from "#boards/motion";
import { cardName, face, rankOf, shape } from "./deck.js";
import { cardAt, type Pile, pileOf, type Spot, top } from "./patience.js";

const REDEAL = "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4";
const STAGGER_MS = 35;

/** The places in a pile that take the focus: a column's face-up cards, or else the top. */
export function spotsOf(pile: Pile): Spot[] {
  if (pile.kind !== "column" || !pile.cards.length) return [top(pile)];
  return pile.cards.flatMap((card, index) => (card ? [{ pile, index }] : []));
}

function labelOf(spot: Spot): string {
  const { pile, index } = spot;
  const [card, size] = [cardAt(spot), pile.cards.length];
  if (!card) return `${pile.name}, ${size ? counted(size, "card") : "empty"}`;
  if (pile.kind !== "column") return `${pile.name}, ${cardName(card)}`;
  const hidden = pile.cards[index - 1] === null ? `, on ${index} face down` : "";
  return `${pile.name}, card ${index + 1} of ${size}, ${cardName(card)}${hidden}`;
}

export class Table {
  readonly root: HTMLElement;
  /** For each pile, its element and the outline that shows when it is empty. */
  readonly #places = new Map<string, { area: HTMLElement; slot: HTMLElement }>();
  /** A card keeps its element from pile to pile, so that it can glide. */
  readonly #faces = new Map<string, HTMLElement>();
  #piles: readonly Pile[];
  #cursor: Spot;

  constructor(label: string, piles: readonly Pile[]) {
    const columns = piles.filter((pile) => pile.kind === "column");
    const felt = vary(html("div", { class: "felt" }), { "--columns": columns.length });
    for (const { id, kind, across } of piles) {
      const slot = html("div", { class: "slot" });
      if (kind === "foundation") slot.append(shape(id, "pip"));
      if (kind === "stock") slot.append(icon(REDEAL));
      const area = html("div", { class: `pile ${kind}`, "data-pile": id }, slot);
      felt.append(vary(area, { "--across": across + 1 }));
      this.#places.set(id, { area, slot });
    }
    // An application, so that a screen reader passes the arrow keys on.
    this.root = html("div", { class: "table", role: "application", "aria-label": label }, felt);
    this.#piles = piles.map((pile) => ({ ...pile, cards: [] }));
    this.#cursor = top(piles[0]!);
    this.root.addEventListener("focusin", (event) => {
      const spot = this.spotOf(event.target);
      if (spot) this.#moveTo(spot);
    });
  }

  get piles(): readonly Pile[] {
    return this.#piles;
  }

  /** The spot that has the focus, or had it last. */
  get cursor(): Spot {
    return this.#cursor;
  }

  at(spot: Spot): HTMLElement {
    return this.#faces.get(cardAt(spot) ?? "") ?? this.#places.get(spot.pile.id)!.slot;
  }

  /** The elements of a spot's card and of those on it. */
  run({ pile, index }: Spot): HTMLElement[] {
    return spotsOf(pile).flatMap((spot) => (spot.index >= index ? [this.at(spot)] : []));
  }

  area(pile: Pile): HTMLElement {
    return this.#places.get(pile.id)!.area;
  }

  /** The spot that holds an event's target. Elsewhere in a pile, it is the pile's top. */
  spotOf(target: EventTarget | null): Spot | undefined {
    if (!(target instanceof Node)) return undefined;
    const pile = this.#piles.find((one) => this.area(one).contains(target));
    return pile && (spotsOf(pile).find((spot) => this.at(spot).contains(target)) ?? top(pile));
  }

  focus(spot: Spot = this.#cursor): void {
    this.#moveTo(spot);
    this.at(spot).focus();
  }

  /** Gives an attribute to some elements, and takes it from all others. */
  mark(name: string, elements: readonly HTMLElement[], value = ""): void {
    for (const element of this.root.querySelectorAll(`[${name}]`)) element.removeAttribute(name);
    for (const element of elements) element.setAttribute(name, value);
  }

  /** Names every spot, with a remark for those that have one. */
  label(remark: (element: HTMLElement) => string | undefined): void {
    for (const spot of this.#piles.flatMap(spotsOf)) {
      const element = this.at(spot);
      set(element, { "aria-label": [labelOf(spot), remark(element)].filter(Boolean).join(", ") });
    }
  }

  /** Lays out the piles. Cards that have changed piles glide there, `inTurn` by rank or at once. */
  draw(piles: readonly Pile[], inTurn: boolean): void {
    const focused = this.root.matches(":focus-within");
    const changed = piles.filter(
      ({ id, cards }) =>
        String(cards.map(String)) !== String(pileOf(this.#piles, id).cards.map(String)),
    );
    const origins: [card: string, from: DOMRect][] = [];
    const stock = piles.find((pile) => pile.kind === "stock");
    for (const pile of changed) {
      for (const card of pile.cards) {
        if (!card || pileOf(this.#piles, pile.id).cards.includes(card)) continue;
        const element = this.#faces.get(card) ?? face(card);
        this.#faces.set(card, element);
        const drawn = stock && (inTurn || pile.kind === "waste") ? this.area(stock) : undefined;
        const origin = element.isConnected ? element : drawn;
        if (origin) origins.push([card, origin.getBoundingClientRect()]);
      }
    }
    this.#piles = piles;
    for (const pile of changed) this.#lay(pile);
    for (const pile of piles) this.#expose(pile);
    origins.sort(([one], [other]) => rankOf(one) - rankOf(other));
    for (const [turn, [card, from]] of origins.entries()) {
      const element = this.#faces.get(card)!;
      element.style.translate = "";
      const to = element.getBoundingClientRect();
      const offset = { x: from.left - to.left, y: from.top - to.top };
      // While they wait, those that leave first lie on top.
      if (inTurn) glide(element, offset, turn * STAGGER_MS, 2 + origins.length - turn);
      else glide(element, offset);
    }

    const pile = pileOf(piles, this.#cursor.pile.id);
    const kept = changed.includes(pile) ? undefined : { pile, index: this.#cursor.index };
    this.#moveTo(kept ?? top(pile));
    if (focused) this.at(this.#cursor).focus({ preventScroll: true });
  }

  #lay(pile: Pile): void {
    const { area, slot } = this.#places.get(pile.id)!;
    const { kind, cards, spread = 1 } = pile;
    set(slot, { "data-count": kind === "stock" && cards.length > 0 && cards.length });
    if (kind === "stock") return;
    const elements = cards.map((card, index) => {
      const element = card ? this.#faces.get(card)! : html("div", { class: "card back" });
      const buried = Math.max(0, cards.length - spread);
      return vary(element, { "--fan": Math.max(0, index - buried) });
    });
    const down = cards.filter((card) => card === null).length;
    vary(area, { "--down": down, "--steps": Math.max(1, cards.length - down - 1) });
    area.replaceChildren(slot, ...elements);
  }

  /** Makes buttons of a pile's spots, and hides the rest of it from screen readers. */
  #expose(pile: Pile): void {
    const spots = new Set<Element>(spotsOf(pile).map((spot) => this.at(spot)));
    for (const element of this.area(pile).children) {
      const open = spots.has(element);
      set(element, { role: open && "button", "aria-hidden": !open && "true" });
      if (!open) set(element, { tabindex: false, "aria-label": false });
      else if (!element.hasAttribute("tabindex")) set(element, { tabindex: -1 });
    }
  }

  #moveTo(spot: Spot): void {
    for (const stop of this.root.querySelectorAll('[tabindex="0"]')) set(stop, { tabindex: -1 });
    set(this.at(spot), { tabindex: 0 });
    this.#cursor = spot;
  }
}

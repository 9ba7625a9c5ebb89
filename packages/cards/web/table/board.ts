/** Play at the card table: by dragging, by tapping a card and then a place, or by keys. */

import type { Board, BoardKind, Collection, Host, Scene, View } from "#element/board";
import { button, counted, html, icon, isShortcut, set } from "#element/dom";
import { bar, controlsStyle } from "#boards/controls";
import { type Gesture, gestures, type Offset } from "#boards/gestures";
import { glide, shake } from "#boards/motion";
import { cardName, suitOf } from "./deck.js";
import { stepFrom } from "./navigation.js";
import { Outlook } from "./outlook.js";
import type { Patience, Pile, Spot, Transfer } from "./patience.js";
import { cardAt, pileOf, sameSpot, top } from "./patience.js";
import { tableStyle } from "./style.js";
import { Table } from "./table.js";

interface Option extends Transfer {
  readonly move: string;
}

const COLLECT = "M12 20V8M7 13l5-5 5 5M5 4h14";
const CONTROLS =
  "Drag a card, or tap it and then its place. A double tap sends it to the likeliest place, " +
  "and a finger needs only one tap if there is no real choice. " +
  "Collect moves all that it can to the foundations. Near the end it becomes Finish, which " +
  "plays out the game. " +
  "\u201cCan I still win?\u201d looks at every card, and counts as a hint.";
const NOTHING: Collection = { moves: [], finishes: false };
/** A second tap this soon after the first, and this near to it, makes a double tap. */
const DOUBLE_TAP = { ms: 500, pixels: 30 };

/** Where a player most likely wants a card, lowest first. Places that are alike rank alike. */
function preference({ to }: Transfer): number {
  if (to.kind === "column") return to.cards.length ? 1 : 2;
  return to.kind === "foundation" ? 0 : 3;
}

const isDouble = (first: MouseEvent, second: MouseEvent): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels;

const atHome = (piles: readonly Pile[]): number =>
  piles.flatMap(({ kind, cards }) => (kind === "foundation" ? cards : [])).length;

function inWords({ name, kind, cards }: Pile): string {
  const shown = (kind === "column" ? cards : cards.slice(-1)).filter((card) => card !== null);
  const hidden = cards.filter((card) => card === null).length;
  const parts = [...(hidden ? [`${hidden} face down`] : []), ...shown.map(cardName)];
  return `${name}: ${parts.join(", ") || "empty"}.`;
}

class CardBoard<V extends View> implements Board<V> {
  readonly root: HTMLElement;
  readonly controls: string;
  readonly keys: Board["keys"];
  readonly #game: Patience<V>;
  readonly #host: Host;
  readonly #table: Table;
  readonly #outlook: Outlook;
  readonly #verb = html("span");
  readonly #collector = button([icon(COLLECT), this.#verb], () => this.#collect());
  #collection = NOTHING;
  /** The legal moves that carry cards, best first. */
  #options: Option[] = [];
  #held: Spot | undefined;
  #byFinger = false;
  /** The last tap, if it moved a card, and that card. */
  #sent: { tap: MouseEvent; card: string } | undefined;

  constructor(game: Patience<V>, view: V, host: Host) {
    const piles = game.piles(view);
    this.#game = game;
    this.#host = host;
    this.#table = new Table(game.title, piles);
    this.#outlook = new Outlook(host, () => this.focus());
    const { asker, answer } = this.#outlook;
    const tools = bar(this.#collector, asker);
    this.root = html("div", { class: "board-stack" }, this.#table.root, tools, answer);
    this.controls = game.controls ? `${game.controls} ${CONTROLS}` : CONTROLS;
    this.keys = [
      ["Enter", "Pick a card up, or put it down. Twice, send it to the likeliest place"],
      [`1 to ${piles.at(-1)!.id}`, "Go to that column, and put down any card"],
      ["F", "Send a card to its foundation"],
      piles[0]!.kind === "stock" ? ["D", "Draw"] : ["C", "Send a card to a free cell"],
      ["A", "Collect, or finish"],
      ["Escape", "Put a card back"],
    ];

    const { root } = this.#table;
    gestures(root, (event) => this.#press(event));
    root.addEventListener("click", (event) => this.#tap(event));
    root.addEventListener("keydown", (event) => {
      if (!isShortcut(event) && this.#key(event.key)) event.preventDefault();
    });
  }

  draw({ view, hint, finished, played }: Scene<V>): void {
    const [table, piles] = [this.#table, this.#game.piles(view)];
    table.draw(piles, played.length > 1);
    this.#options = (finished ? [] : this.#host.legalMoves())
      .flatMap((move) => {
        const transfer = this.#game.read(move, piles);
        return transfer ? [{ ...transfer, move }] : [];
      })
      .sort((one, other) => preference(one) - preference(other));
    const { moves, finishes } = (this.#collection =
      (finished ? undefined : this.#host.collection?.()) ?? NOTHING);
    this.#verb.textContent = finishes ? "Finish" : "Collect";
    this.#collector.classList.toggle("primary", finishes);
    set(this.#collector, { "aria-disabled": !moves.length && "true" });
    this.#outlook.reset(view.solved);

    const hinted = hint?.moves[0] ? this.#game.read(hint.moves[0], piles) : undefined;
    // A lesson names no move until its last page, and a move that carries no card is a draw.
    const spots = hint?.moves[0]
      ? piles.filter((pile) => pile.kind === "stock").map(top)
      : ((hint && this.#game.reason(hint, piles)) ?? []);
    table.mark("data-hinted", hinted ? table.run(hinted.from) : spots.map((one) => table.at(one)));
    table.mark("data-goal", hinted ? [table.at(top(hinted.to))] : []);
    this.#hold(undefined);
  }

  focus(): void {
    this.#table.focus();
  }

  summary(): string {
    return this.#table.piles.map(inWords).join(" ");
  }

  #from(spot: Spot): Option[] {
    return this.#options.filter(({ from }) => sameSpot(from, spot));
  }

  /** Picks up a card, or nothing, and shows where it can go. */
  #hold(spot: Spot | undefined): void {
    const table = this.#table;
    this.#held = spot;
    table.mark("data-held", spot ? table.run(spot) : []);
    table.mark("data-open", spot ? this.#from(spot).map(({ to }) => table.at(top(to))) : []);
    const remarks = {
      "data-held": "picked up",
      "data-open": "takes the card",
      "data-hinted": "hinted",
      "data-goal": "where the hint goes",
    };
    table.label(
      (element) => Object.entries(remarks).find(([name]) => element.hasAttribute(name))?.[1],
    );
  }

  /**
   * A finger's first tap may be enough to move a card. The second tap that the player meant for that
   * card, whether on its old place or on its new one, must then move nothing.
   */
  #tap(tap: MouseEvent): void {
    const [spot, sent] = [this.#table.spotOf(tap.target), this.#sent];
    this.#sent = undefined;
    if (sent && isDouble(sent.tap, tap)) return;
    if (!spot) this.#hold(undefined);
    const moved = spot && this.#activate(spot, this.#byFinger && cardAt(spot) !== sent?.card);
    if (moved && this.#byFinger) this.#sent = { tap, card: moved };
  }

  /** Returns the card that it moved, if any. */
  #activate(spot: Spot, eager: boolean): string | undefined {
    const held = this.#held;
    const [best] = this.#from(spot);
    this.#table.focus(spot);
    // A card that cannot take the one in hand is picked up in its stead, if it can move.
    const aimed = held && held.pile.id !== spot.pile.id && (this.#option(held, spot.pile) ?? !best);
    if (spot.pile.kind === "stock") this.#drawCards();
    else if (aimed) return this.#put(held, spot.pile);
    else if (!best) this.#refuse(spot);
    else if (held ? sameSpot(held, spot) : eager && this.#plain(best)) return this.#play(best);
    else this.#pickUp(spot);
    return undefined;
  }

  /** Whether a card's best move leaves no real choice, so that a finger's one tap is enough. */
  #plain(best: Option): boolean {
    const rivals = this.#from(best.from).filter((one) => preference(one) === preference(best));
    const alike = rivals.length === 1 || !best.to.cards.length;
    return alike && best.from.pile.kind !== "foundation";
  }

  #pickUp(spot: Spot): void {
    this.#hold(spot);
    const places = this.#from(spot).map(({ to }) => to.name);
    this.#host.announce(
      `Picked up the ${cardName(cardAt(spot)!)}. It can go to: ${places.join(", ")}.`,
    );
  }

  /** The legal move of a card to a pile. Any foundation stands for the card's own. */
  #option(from: Spot, pile: Pile): Option | undefined {
    const id = pile.kind === "foundation" ? suitOf(cardAt(from)!) : pile.id;
    return this.#from(from).find(({ to }) => to.id === id);
  }

  #put(from: Spot, to: Pile): string | undefined {
    const option = this.#option(from, to);
    const move = this.#game.spell({ from, to });
    this.#hold(undefined);
    if (option) return this.#play(option);
    // The rules say best what is wrong, unless the notation would make this another card's move.
    if (!move || this.#host.legalMoves().includes(move)) this.#refuse(from, "cannot go there");
    else this.#host.play(move);
    return undefined;
  }

  /** Without a reason the card only shakes: players tap cards just to see whether they can move. */
  #refuse(spot: Spot, reason?: string): void {
    const card = cardAt(spot);
    this.#hold(undefined);
    if (!card) return;
    this.#table.run(spot).forEach(shake);
    const text = `The ${cardName(card)} ${reason ?? "has no move"}.`;
    if (reason) this.#host.refuse?.(text);
    else this.#host.announce(text);
  }

  #play({ move, from, to }: Option): string | undefined {
    if (!this.#host.play(move)) return undefined;
    const bared = cardAt(top(pileOf(this.#table.piles, from.pile.id)));
    const left = `${from.pile.name} ${bared ? `shows the ${cardName(bared)}` : "is empty"}.`;
    this.#host.announce(`Moved the ${cardName(cardAt(from)!)} to ${to.name}. ${left}`);
    return cardAt(from);
  }

  #drawCards(): void {
    if (!this.#host.play("draw")) return;
    const card = cardAt(top(this.#table.piles.find(({ kind }) => kind === "waste")!));
    this.#host.announce(card ? `Drew the ${cardName(card)}.` : "Turned the waste over.");
  }

  #collect(): void {
    const { moves } = this.#collection;
    const before = atHome(this.#table.piles);
    if (moves.length && !this.#host.play(...moves)) return;
    this.#host.announce(`Collected ${counted(atHome(this.#table.piles) - before, "card")}.`);
  }

  #press(event: PointerEvent): Gesture | undefined {
    const table = this.#table;
    const spot = table.spotOf(event.target);
    this.#byFinger = event.pointerType === "touch";
    if (!spot || !cardAt(spot) || !table.at(spot).contains(event.target as Node)) return undefined;
    const run = table.run(spot);
    const release = (offset: Offset): void => {
      table.mark("data-dragged", []);
      for (const card of run.filter(({ style }) => style.translate)) {
        card.style.translate = "";
        glide(card, offset);
      }
    };
    return {
      drag: (_, { x, y }) => {
        if (!run[0]!.style.translate) this.#hold(spot);
        table.mark("data-dragged", run);
        for (const card of run) card.style.translate = `${x}px ${y}px`;
      },
      drop: (_, offset) => {
        const pile = this.#landing(spot);
        this.#hold(undefined);
        if (pile) this.#put(spot, pile);
        release(offset);
      },
      cancel: () => {
        this.#hold(undefined);
        release({ x: 0, y: 0 });
      },
      ...(event.button === 2 && { other: () => this.#send(spot, "foundation") }),
    };
  }

  /** The pile that a dragged card is over. One that takes it wins, however slight the overlap. */
  #landing(spot: Spot): Pile | undefined {
    const card = this.#table.at(spot).getBoundingClientRect();
    const overlap = (pile: Pile): number => {
      const area = this.#table.area(pile).getBoundingClientRect();
      const wide = Math.min(card.right, area.right) - Math.max(card.left, area.left);
      const tall = Math.min(card.bottom, area.bottom) - Math.max(card.top, area.top);
      return Math.max(0, wide) * Math.max(0, tall);
    };
    const under = this.#table.piles.filter(overlap).sort((a, b) => overlap(b) - overlap(a));
    if (!under[0] || under[0].id === spot.pile.id) return undefined;
    const taker = under.find((pile) => this.#option(spot, pile));
    return taker ?? under.find(({ kind }) => kind !== "stock" && kind !== "waste");
  }

  /** Moves a card to the first pile of a kind that takes it. */
  #send(spot: Spot, kind: Pile["kind"]): void {
    const option = this.#from(spot).find(({ to }) => to.kind === kind);
    if (option) this.#play(option);
    else this.#refuse(spot, `cannot go to a ${kind}`);
  }

  #key(key: string): boolean {
    const { cursor, piles } = this.#table;
    const [held, letter] = [this.#held, key.toLowerCase()];
    const has = (kind: Pile["kind"]): boolean => piles.some((pile) => pile.kind === kind);
    const column = piles.find(({ id, kind }) => kind === "column" && id === key);
    const step = stepFrom(cursor, key, piles, held !== undefined);
    if (step) this.#table.focus(step);
    else if (key === "Enter" || key === " ") this.#activate(cursor, false);
    else if (key === "Escape" && held) this.#hold(undefined);
    else if (letter === "f") this.#send(held ?? cursor, "foundation");
    else if (letter === "c" && has("cell")) this.#send(held ?? cursor, "cell");
    else if (letter === "d" && has("stock")) this.#drawCards();
    else if (letter === "a") this.#collect();
    else if (column) {
      this.#table.focus(top(column));
      if (held && held.pile.id !== column.id) this.#put(held, column);
    } else return false;
    return true;
  }
}

export function cardBoard<V extends View>(game: Patience<V>): BoardKind<V> {
  return {
    styles: [controlsStyle, tableStyle],
    create: (view, host) => new CardBoard(game, view, host),
  };
}

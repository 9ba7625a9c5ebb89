/** What a game's `site.ts` gives the site, and the parts that it draws its emblem with. */

import { svg, vary } from "../../src/element/dom.js";

export interface Listing {
  /**
   * The first days on which the daily is of edition 2, 3 and so on. Once such a day has come it must
   * stay as it is, or past dailies would change.
   */
  readonly editionsFrom?: readonly string[];
  /** Games are shown by this number, lowest first. */
  readonly order: number;
  /** The shapes of a small picture, 60 units square, in the theme's colours. */
  emblem(): SVGElement[];
  /** The ids of its numbered levels, in order. They get a tab, and pages at `#/GAME/levels`. */
  readonly campaign?: readonly string[];
  /** Pages of its own, at `#/GAME/KEY`, each with a tab after the usual ones. */
  readonly pages?: Readonly<Record<string, { readonly tab: string; open(): Promise<HTMLElement> }>>;
  /** The page for a fragment that does not begin with `/`. Only one game can have these. */
  readonly openLink?: (fragment: string) => Promise<HTMLElement>;
}

const SIDE = 60;
const HUES = 8;

/** The class of a tile that starts with one of these signs. The rest of it is its text. */
const STYLES: Readonly<Record<string, string>> = { "#": "solid", "+": "hue", "~": "bare" };

export function label(x: number, y: number, size: number, text: string, style = ""): SVGElement {
  return svg("text", { x, y: y + size * 0.36, "font-size": size, class: style }, text);
}

/** A square of tiles, from rows with `/` between them and `.` for an empty tile. */
export function tiles(rows: string, radius = 2.5): SVGElement[] {
  const grid = rows.split("/").map((row) => row.trim().split(" "));
  const pitch = SIDE / grid.length;
  return grid.flatMap((row, down) =>
    row.flatMap((tile, across) => {
      const [style, text] = [STYLES[tile.charAt(0)] ?? "", tile.replace(/^[#+~.]/, "")];
      const [x, y, side] = [across * pitch + 0.75, down * pitch + 0.75, pitch - 1.5];
      const size = pitch * (text.length > 2 ? 0.32 : text.length > 1 ? 0.46 : 0.62);
      return [
        svg("rect", { x, y, width: side, height: side, rx: radius, class: style }),
        label(x + side / 2, y + side / 2, size, text, style),
      ];
    }),
  );
}

export const shape = (d: string, style: string): SVGElement => svg("path", { d, class: style });

/** Gives an element the colours of the game at this place in the order. */
export function tinted(element: HTMLElement, index: number): HTMLElement {
  const hue = (index % HUES) + 1;
  return vary(element, { "--hue": `var(--sp-hue-${hue})`, "--tint": `var(--sp-tint-${hue})` });
}

export function picture(listing: Listing): SVGElement {
  const box = { class: "picture", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" };
  return svg("svg", box, ...listing.emblem());
}

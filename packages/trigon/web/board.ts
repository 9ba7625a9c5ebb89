/** Trigon: digits on the edges of triangles, and the table of triples to cross off. */

import type { Board, BoardKind, Cell, Host, Scene, View } from "#element/board";
import { counted, html, isShortcut, set, svg, vary } from "#element/dom";
import { ARROWS, cellLabel, cellName } from "#boards/grid";
import { candidate, isMarked, rolesByPlace, rolesStyle, spoken, writtenIn } from "#boards/lesson";
import { Pad, padStyle } from "#boards/pad";
import { Scroller } from "#boards/scroller";
import { type Sides, Viewport, viewportStyles } from "#boards/viewport";
import {
  type Edge,
  type Triangle,
  type TrigonBoard,
  figureOf,
  middleOf,
  neighbour,
  triplesBySum,
} from "./geometry.js";
import { trianglesStyle } from "./style.js";
import { triplesLeft } from "./triples.js";

interface TrigonView extends View {
  readonly board: TrigonBoard;
  readonly entries: readonly string[];
  readonly used: readonly string[];
}

/** The drawing's units: a side is 100 long. */
const [HALF, RISE] = [50, 86.6];
/** Room for the numbers of rows and columns, and for the discs on the rim. */
const [MARGIN, RIM] = [50, 26];

/** In pixels, for half a triangle's side, which is as wide as an edge's target. */
const SIDES: Sides = { smallest: 24, easy: 33, zoomed: 38 };

const point = ([down, across]: Cell): [x: number, y: number] => [across * HALF, down * RISE];
const line = (corners: readonly Cell[]): string => `M${corners.map(point).join("L")}`;
const words = (at: Cell, text: number, kind: string): SVGElement => {
  const [x, y] = point(at);
  return svg("text", { x, y, class: kind }, String(text));
};

class TriangleBoard implements Board<TrigonView> {
  readonly root: HTMLElement;
  readonly keys: [string, string][];
  readonly takesNotes = true;
  readonly #edges: Edge[];
  readonly #pad: Pad;
  readonly #discs = new Map<Edge, HTMLElement>();
  readonly #shapes = new Map<Triangle, SVGElement>();
  readonly #triples = new Map<string, HTMLElement>();
  readonly #sums: HTMLElement[];
  /** Holds the sums, or in a lesson the triples that its triangles can still take. */
  readonly #table = html("ul", { class: "triples" });
  readonly #strip = new Scroller(this.#table);
  readonly #viewport: Viewport;
  #cursor: Edge;
  #view: TrigonView;

  constructor(view: TrigonView, host: Host) {
    const { series } = view.board;
    const { triangles, edges } = figureOf(view.board);
    this.#view = view;
    this.#edges = edges;
    this.#cursor = edges[0]!;
    const place = () => ({
      name: this.#cursor.name,
      entry: this.#entry(this.#cursor),
      given: this.#cursor.given,
      faulty: this.#discs.get(this.#cursor)!.hasAttribute("data-fault"),
    });
    const refocus = (): void => this.#discs.get(this.#cursor)!.focus({ preventScroll: true });
    this.#pad = new Pad(host, "0123456789".slice(0, series + 1), place, refocus);
    this.keys = [["Arrows", "Move among the edges"], ...this.#pad.keys];
    this.#sums = triplesBySum(series).map((triples, sum) => {
      const items = triples.map((triple) => {
        this.#triples.set(triple, html("span", {}, triple));
        return this.#triples.get(triple)!;
      });
      return html("li", {}, html("b", {}, String(sum)), ...items);
    });
    this.#viewport = this.#figure(triangles);
    this.#pad.add(this.#viewport.zoom);
    set(this.#strip.box, { tabindex: 0 });
    new ResizeObserver(() => this.#orderSums()).observe(this.#viewport.root);
    const parts = [this.#viewport, this.#pad, this.#strip].map(({ root }) => root);
    this.root = html("div", { class: "trigon" }, ...parts);
  }

  draw(scene: Scene<TrigonView>): void {
    const { hint, faults, view } = scene;
    this.#view = view;
    this.#pad.draw(scene);
    const [reasons, broken] = [new Set(hint?.cells.map(cellName)), new Set(faults.map(cellName))];
    const roles = rolesByPlace(hint);
    const all = [...this.#shapes.keys()];
    const marked = all.filter(
      ({ cell }) => reasons.has(cellName(cell)) || isMarked(roles.get(cellName(cell))),
    );
    for (const [triangle, shape] of this.#shapes) {
      const faulty = broken.has(cellName(triangle.cell));
      set(shape, { "data-hint": marked.includes(triangle), "data-fault": faulty });
    }
    const digitOn = (edge: Edge): string =>
      writtenIn(roles.get(edge.name))?.[0] ?? this.#entry(edge);
    // A nudge has no marks, and leaves the triples for the player to find.
    const lists = hint?.marks.size
      ? triplesLeft(hint, marked, all, triplesBySum(view.board.series), digitOn)
      : [];
    set(this.#table, {
      "aria-label": lists[0] ? "Triples left for the hint's triangles" : "Triples by sum",
    });
    this.#table.replaceChildren(...(lists[0] ? lists : this.#sums));
    for (const [edge, disc] of this.#discs) {
      const entry = this.#entry(edge);
      const notes = entry === "." ? this.#pad.notes(edge.name) : [];
      const among = (cells: Set<string>): boolean =>
        edge.sides.some(({ triangle }) => cells.has(cellName(triangle.cell)));
      const faulty = entry !== "." && among(broken);
      const own = roles.get(edge.name);
      // Candidates on every edge would hide the sums, and the reasons are about triples.
      const narrowed = [...(hint?.gone ?? [])].some((move) => move.startsWith(`${edge.name}=`));
      const taught = isMarked(own) || (narrowed && among(reasons)) ? own : undefined;
      const [digit = entry, role] = writtenIn(taught) ?? [];
      const target = [...(taught?.values() ?? [])].some((one) => /placed|tried|removed/.test(one));
      const label = [
        ...edge.sides.map(
          ({ triangle, side }) => `${cellLabel(triangle.cell)}, ${side} side, sum ${triangle.sum}`,
        ),
        edge.sides.length === 1 && "outer edge",
        entry === "." ? "empty" : edge.given ? `${entry}, given` : entry,
        notes.length > 0 && `notes ${notes.join(" ")}`,
        entry === "." && spoken(role ? [[digit, role]] : taught),
        target ? "hinted" : among(reasons) && "reason for the hint",
        faulty && "breaks a rule",
      ];
      set(disc, {
        "aria-label": label.filter(Boolean).join("; "),
        "data-hint": target && "target",
        "data-role": role,
        "data-fault": faulty,
      });
      const marks = (taught ? [...taught.keys()].sort() : notes).map((one) =>
        candidate(one, `${edge.name}=${one}`, taught?.get(one)),
      );
      const pencil = digit === ".";
      const kind = pencil && marks.length > 0 && (taught ? "pencil taught" : "pencil");
      const face = html("span", { class: kind }, ...(pencil ? marks : [digit]));
      disc.replaceChildren(face);
    }
    for (const [triple, item] of this.#triples) {
      const used = view.used.includes(triple);
      const said = used ? [html("span", { class: "unseen" }, " used")] : [];
      set(item, { "data-used": used }).replaceChildren(triple, ...said);
    }
    set(this.root, { "data-finished": scene.finished, "data-shaded": !scene.finished && !hint });
    this.#viewport.follow(scene);
    this.#moveTo(this.#cursor);
  }

  focus(): void {
    this.#discs.get(this.#cursor)!.focus();
  }

  summary(): string {
    const digit = (edge: Edge): string => this.#entry(edge).replace(".", "blank");
    const triangles = [...this.#shapes.keys()].map(
      ({ cell, sum, up, edges }) =>
        `${cellLabel(cell)}, pointing ${up ? "up" : "down"}, sum ${sum}: ${edges.map(digit).join(", ")}.`,
    );
    const left = [...this.#triples.keys()].filter((triple) => !this.#view.used.includes(triple));
    const empty = this.#edges.filter((edge) => this.#entry(edge) === ".").length;
    return [
      `${counted(empty, "empty edge")}. Sides are read left, right, flat.`,
      ...triangles,
      `Triples left: ${left.join(", ") || "none"}.`,
    ].join("\n");
  }

  #entry({ slot }: Edge): string {
    return this.#view.entries[slot[0]]!.charAt(slot[1]);
  }

  /** Moves the cursor, and marks its triangles and their sums in the table. */
  #moveTo(edge: Edge): void {
    set(this.#discs.get(this.#cursor)!, { tabindex: -1, "data-cursor": false });
    set(this.#discs.get((this.#cursor = edge))!, { tabindex: 0, "data-cursor": true });
    const near = edge.sides.map(({ triangle }) => triangle);
    for (const [triangle, shape] of this.#shapes)
      set(shape, { "data-near": near.includes(triangle) });
    this.#sums.forEach((item, sum) =>
      set(item, { "data-near": near.some((at) => at.sum === sum) }),
    );
    this.#orderSums();
  }

  /** If the table does not all show, the cursor's sums come first. */
  #orderSums(): void {
    const { box } = this.#strip;
    set(this.#table, { "data-cut": false });
    set(this.#table, { "data-cut": box.scrollHeight > box.clientHeight + 1 });
    box.scrollTo(0, 0);
  }

  #figure(triangles: readonly Triangle[]): Viewport {
    const corners = triangles.flatMap((triangle) => triangle.corners);
    const span = (axis: 0 | 1): [number, number] => {
      const all = corners.map((corner) => corner[axis]);
      return [Math.min(...all), Math.max(...all)];
    };
    const [[top, bottom], [left, right]] = [span(0), span(1)];
    const [x, y] = [left * HALF - MARGIN, top * RISE - MARGIN];
    const [width, height] = [right * HALF + RIM - x, bottom * RISE + RIM - y];

    const drawing = svg("svg", { viewBox: [x, y, width, height].join(" "), "aria-hidden": "true" });
    for (const triangle of triangles) {
      const shape = svg("path", {
        d: `${line(triangle.corners)}z`,
        class: triangle.up ? "up" : "down",
      });
      this.#shapes.set(triangle, shape);
      drawing.append(shape, words(middleOf(triangle.corners), triangle.sum, "total"));
    }
    const outer = this.#edges.filter((edge) => edge.sides.length === 1);
    drawing.append(svg("path", { class: "rim", d: outer.map((edge) => line(edge.ends)).join("") }));
    for (let row = top; row < bottom; row++)
      drawing.append(words([row + 0.5, left - 0.7], row + 1, "ruler"));
    for (let at = left + 1; at < right; at++) drawing.append(words([top - 0.42, at], at, "ruler"));

    const rows = new Map<number, HTMLElement>();
    for (const edge of this.#edges) {
      const [across, down] = point(edge.middle);
      const attributes = {
        role: "gridcell",
        tabindex: -1,
        "data-edge": edge.name,
        "data-given": edge.given,
      };
      const disc = vary(html("div", attributes), {
        "--x": (across - x) / width,
        "--y": (down - y) / height,
      });
      disc.addEventListener("focus", () => this.#moveTo(edge));
      this.#discs.set(edge, disc);
      if (!rows.has(down)) rows.set(down, html("div", { role: "row" }));
      rows.get(down)!.append(disc);
    }
    const grid = html("div", { role: "grid", "aria-label": "Edges" }, ...rows.values());
    grid.addEventListener("keydown", (event) => {
      if (isShortcut(event)) return;
      const step = ARROWS[event.key];
      if (step) this.#discs.get(neighbour(this.#edges, this.#cursor, step))!.focus();
      if (step ?? this.#pad.key(event)) event.preventDefault();
    });
    const figure = vary(html("div", { class: "figure" }, drawing, grid), { "--w": width });
    const viewport = new Viewport(figure, {
      across: width / HALF,
      down: height / HALF,
      sides: SIDES,
    });
    // The figure numbers its own rows and columns.
    set(figure.parentElement!, { "data-numbered": false });
    return viewport;
  }
}

export default {
  styles: [padStyle, rolesStyle, ...viewportStyles, trianglesStyle],
  create: (view, host) => new TriangleBoard(view, host),
} satisfies BoardKind<TrigonView>;

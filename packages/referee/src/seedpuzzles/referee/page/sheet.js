/** The server's picture with a button over each field. It knows no game's rules. */

import { fill, make } from "./dom.js";
import { hasLines, isLine, Lines } from "./lines.js";

/** @import { Field, Layout, Work } from "./records.js" */

/** @type {Record<string, string | undefined>} */
const SPOKEN = {
  cross: "cross",
  star: "star",
  square: "filled",
  line: "line",
  "double line": "double line",
};

/**
 * An image runs no script and loads nothing, whatever a third party's game has drawn.
 * @param {string} svg
 */
export function imageSource(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * The mark that a player need never write, if the game has one.
 * @param {Layout} layout
 */
export function noteOf({ figures, signs, values }) {
  const name = figures.find((figure) => figure.is_note)?.name ?? "cross";
  const value = values[signs.indexOf(name)];
  return value === undefined ? undefined : { name, value };
}

/** @param {string} steps */
function drawFigure(steps) {
  const space = "http://www.w3.org/2000/svg";
  const [svg, path] = [
    document.createElementNS(space, "svg"),
    document.createElementNS(space, "path"),
  ];
  svg.setAttribute("viewBox", "0 0 100 100");
  path.setAttribute("d", steps);
  svg.append(path);
  return svg;
}

/** @param {string} svg */
function viewBox(svg) {
  return /viewBox="([^"]*)"/.exec(svg)?.[1]?.split(" ").map(Number) ?? [];
}

/**
 * Where the clues beside and above a full grid of squares end. Each is 0 if there are none.
 * @param {Layout} layout
 */
function clueMargins({ fields, round }) {
  const [xs, ys] = [new Set(fields.map(({ x }) => x)), new Set(fields.map(({ y }) => y))];
  const size = fields[0]?.size ?? 0;
  const full = !round && xs.size * ys.size === fields.length;
  return [xs, ys].map((centres) => {
    const edge = Math.min(...centres) - size / 2;
    return full && edge > size / 2 ? edge : 0;
  });
}

export class Sheet {
  /** @type {Map<Field, HTMLButtonElement>} */
  cells = new Map();
  /** @type {Map<string, HTMLButtonElement>} */
  tallies = new Map();

  /**
   * @param {Layout} layout
   * @param {string} svg
   */
  constructor(layout, svg) {
    this.layout = layout;
    this.svg = svg;
    const picture = () => make("img", { alt: "", draggable: "false" });
    this.board = make("div", { role: "group", "aria-label": "Board" });
    this.table = make("div", { role: "group", "aria-label": "Table: press to cross off" });
    // Copies of the picture's margins, which stay in view while a zoomed board moves.
    const clues = ["beside", "above", "beside above"].map((place) =>
      make("div", { class: place }, picture()),
    );
    this.element = make(
      "div",
      { class: layout.round ? "sheet round" : "sheet" },
      picture(),
      this.board,
      make("div", { class: "clues" }, ...clues),
    );
    for (const field of layout.fields) {
      this.cells.set(
        field,
        this.#place(this.board, { ...field, width: field.size, height: field.size }),
      );
    }
    this.lines = hasLines(layout) ? new Lines(layout) : undefined;
    if (this.lines) this.board.append(this.lines.element);
    for (const tally of layout.tallies) {
      const element = this.#place(this.table, tally);
      element.className = "tally";
      element.ariaLabel = tally.name;
      this.tallies.set(tally.name, element);
    }
    if (layout.tallies.length > 0) this.element.append(this.table);
  }

  /**
   * @param {HTMLElement} parent
   * @param {{ name: string, x: number, y: number, width: number, height: number }} box
   */
  #place(parent, { name, x, y, width, height }) {
    const element = make("button", { type: "button", class: "cell", "data-name": name });
    element.tabIndex = parent.childElementCount === 0 ? 0 : -1;
    const [across, down] = [this.layout.width / 100, this.layout.height / 100];
    const box = {
      left: (x - width / 2) / across,
      top: (y - height / 2) / down,
      width: width / across,
      height: height / down,
    };
    for (const [side, percent] of Object.entries(box))
      element.style.setProperty(side, `${String(percent)}%`);
    // Each group is one stop for Tab.
    element.addEventListener("focus", () => {
      parent.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      element.tabIndex = 0;
    });
    return parent.appendChild(element);
  }

  /** @param {number} value */
  spoken(value) {
    return this.#figure(value)?.name ?? SPOKEN[this.#sign(value)] ?? String(value);
  }

  /** @param {number} value */
  #figure(value) {
    return this.layout.figures.find(({ name }) => name === this.#sign(value));
  }

  /** @param {number} value */
  #sign(value) {
    return this.layout.signs[this.layout.values.indexOf(value)] ?? "digit";
  }

  /** @param {number} value */
  glyph(value) {
    const [sign, figure] = [this.#sign(value), this.#figure(value)];
    if (figure) {
      const kind = figure.is_note ? "figure faint" : "figure";
      const element = make("span", { class: kind, "aria-hidden": "true" });
      element.append(drawFigure(figure.path));
      return element;
    }
    return make(
      "span",
      { "data-sign": sign, "aria-hidden": "true" },
      !SPOKEN[sign] && String(value),
    );
  }

  /**
   * @param {Work} work
   * @param {Set<Field>} faulty
   */
  draw({ entries, notes, crossed }, faulty) {
    const { beams, values } = this.layout;
    const lit = new Set(
      beams.filter((beam) => beam.some((name) => entries[name] === values.at(-1))).flat(),
    );
    this.lines?.draw(entries);
    for (const [field, element] of this.cells) {
      const [entry, noted] = [entries[field.name], notes[field.name] ?? []];
      let state = noted.length > 0 ? `empty, notes ${noted.join(" ")}` : "empty";
      if (entry !== undefined) state = this.spoken(entry);
      if (field.given !== null) state = `given ${this.spoken(field.given)}`;
      if (lit.has(field.name)) state += ", lit";
      const label = `${field.label}: ${state}${faulty.has(field) ? ", breaks a rule" : ""}`;
      if (element.ariaLabel === label) continue;
      element.ariaLabel = label;
      element.classList.toggle("faulty", faulty.has(field));
      element.classList.toggle("lit", lit.has(field.name));
      const pencil = noted.map((value) => make("span", {}, String(value)));
      fill(
        element,
        entry === undefined
          ? pencil.length > 0 && make("span", { class: "pencil", "aria-hidden": "true" }, ...pencil)
          : !isLine(this.#sign(entry)) && this.glyph(entry),
      );
    }
    for (const [name, element] of this.tallies)
      element.ariaPressed = String(crossed.includes(name));
  }

  /**
   * Shows another picture of the board, which may have wider margins; or with null, its own.
   * It gives the picture's aspect, and its width and that of its clues in fields.
   * @param {string | null} svg
   * @param {boolean} complete Whether it has the entries drawn in.
   * @param {string[]} later Pictures to leave room for, so that no button moves under a finger.
   */
  show(svg, complete = false, later = []) {
    const { layout, element } = this;
    const [x = 0, y = 0, width = layout.width, own = layout.height] = viewBox(svg ?? "");
    const height = Math.max(own, ...later.map((other) => viewBox(other)[3] ?? 0));
    const smallest = Math.min(...layout.fields.map(({ size }) => size));
    const source = imageSource(svg ?? this.svg);
    for (const image of element.querySelectorAll("img")) image.src = source;
    element.classList.toggle("covered", complete);
    element.style.setProperty("--field", `${String((100 * smallest) / width)}cqw`);
    const margins = [
      -y / height,
      (x + width - layout.width) / width,
      (y + height - layout.height) / height,
      -x / width,
    ];
    element.style.setProperty(
      "--margins",
      margins.map((part) => `${String(100 * part)}%`).join(" "),
    );
    const [left, top] = clueMargins(layout);
    return {
      aspect: width / height,
      span: width / smallest,
      beside: left ? (left - x) / smallest : 0,
      above: top ? (top - y) / smallest : 0,
    };
  }
}

/**
 * Where an arrow key leads. Left and right follow the reading order, and so reach every place.
 * @template {{ x: number, y: number, size?: number, ends?: number[][] }} Place
 * @param {Place[]} places
 * @param {Place} from
 * @param {string} key
 */
export function step(places, from, key) {
  const index = places.indexOf(from);
  if (key === "ArrowLeft") return places[index - 1] ?? from;
  if (key === "ArrowRight") return places[index + 1] ?? from;
  const down = key === "ArrowDown" ? 1 : -1;
  // Among lines the way zigzags, or it would never leave those that lie as this one does.
  const [first, last] = from.ends ?? [];
  const lean = first && last ? (first[1] === last[1] ? 0.7 : -0.7) * (from.size ?? 0) : 0;
  /** @param {Place} to */
  const cost = (to) => Math.abs(to.y - from.y) + 3 * Math.abs(to.x - from.x - lean);
  const ahead = places.filter(({ y }) => (y - from.y) * down > 1);
  return ahead.sort((one, other) => cost(one) - cost(other))[0] ?? from;
}
